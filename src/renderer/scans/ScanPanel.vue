<script setup lang="ts">
import { Check, Pencil, Radar, ScrollText, Trash2, X } from '@lucide/vue'
import { titleOf } from '@renderer/events/entries'
import { makeScanHandout } from '@renderer/handouts/actions'
import { useCampaign, useCampaignStore } from '@renderer/stores/campaign'
import { useCommand } from '@renderer/stores/commands'
import { commitUndoably } from '@renderer/stores/editing'
import { type Annotation, useAnnotations } from '@renderer/stores/map-link'
import { useViewStore } from '@renderer/stores/view'
import UiButton from '@renderer/ui/UiButton.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import UiPanel from '@renderer/ui/UiPanel.vue'
import UiTerm from '@renderer/ui/UiTerm.vue'
import { formatMoment } from '@shared/calendar/time-text'
import { removeChange } from '@shared/campaign/changes'
import type { Id } from '@shared/campaign/fields'
import type { Scan } from '@shared/campaign/scan'
import { narrate } from '@shared/detection/narration'
import { isOutdated } from '@shared/detection/resolve'
import { HIGHEST_FUMBLE } from '@shared/rules/check'
import { counted, figure, listed, signed } from '@shared/words'
import { originLabel } from '@shared/world/part'
import { worldOf } from '@shared/world/world'
import { computed, onMounted, watchEffect } from 'vue'
import { describeFacing } from './facing'
import { recordScan } from './recording'

const { id } = defineProps<{ id: Id }>()
const store = useCampaignStore()
const campaign = useCampaign()
const view = useViewStore()

const MOST_LISTED = 50
const scan = computed(() => campaign.value.get('scans', id))
watchEffect(() => scan.value ?? view.select())
// The panel is wide, and may have just covered the scanner.
onMounted(() => view.name === 'map' && scan.value && view.showPlace(scan.value.place))

const outdated = computed(() => scan.value && isOutdated(worldOf(campaign.value), scan.value))
const lines = computed(() =>
  scan.value
    ? narrate(scan.value.perception, campaign.value.get('maps', scan.value.place.map)?.unit ?? 'ft')
    : [],
)
const madeOut = computed(() => scan.value?.sums.auras.filter((aura) => aura.madeOut) ?? [])

function labelOf({ name, origin }: Scan['sums']['auras'][number]): string {
  return originLabel({ name, event: campaign.value.get('events', parseInt(origin)) })
}

function subtitleOf({ at, facing }: Scan): string {
  const aim = facing === undefined ? 'all round' : `facing ${describeFacing(facing)}`
  return `${formatMoment(at, campaign.value.calendar)}, ${aim}`
}

useAnnotations((): Annotation[] => {
  const centre = worldOf(campaign.value).atlas.locate(scan.value?.place)
  return centre && scan.value
    ? [{ kind: 'scan', centre, radius: scan.value.range, facing: scan.value.facing }]
    : []
})

const resolveAgain = (): unknown =>
  store.commit((latest) => scan.value && recordScan(latest, id, scan.value))
const remove = (): unknown =>
  commitUndoably('Deleted the scan.', () => removeChange('Delete a scan', 'scans', id))
useCommand('selection-delete', remove)
</script>

<template>
  <UiPanel v-if="scan" :title="titleOf(campaign, scan)" :subtitle="subtitleOf(scan)">
    <template #picture><Radar class="muted" /></template>
    <template #actions>
      <UiButton :icon="ScrollText" look="primary" @click="makeScanHandout([id])"
        >Make a handout</UiButton
      >
      <UiButton
        :icon="Pencil"
        label="Change the aim or the die"
        look="quiet"
        @click="view.select({ kind: 'new-scan', redo: id })"
      />
      <UiButton :icon="Trash2" label="Delete this scan" look="quiet" @click="remove" />
    </template>
    <UiNotice v-if="outdated" tone="warning">
      <div class="row">
        <p class="grow">
          The past has been edited, so this die would now give something else. This is what they
          learned at the time.
        </p>
        <UiButton @click="resolveAgain">Resolve again</UiButton>
      </div>
    </UiNotice>

    <p class="result" data-testid="result">
      <strong>{{ figure(scan.sums.result) }}</strong>
      <span class="muted">
        = {{ scan.die }} on the die {{ signed(scan.sums.spellcraft) }} Spellcraft
        <template v-if="scan.modifier">{{ signed(scan.modifier) }} modifier</template>
      </span>
      <span v-if="scan.die <= HIGHEST_FUMBLE" class="tag warning"
        >A natural {{ scan.die }} finds nothing</span
      >
    </p>

    <table class="rounds">
      <thead>
        <tr>
          <th>For you</th>
          <th>Read aloud</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="round in scan.perception.present ? scan.rounds : 1" :key="round">
          <td>
            <h3>Round {{ round }}</h3>
            <p v-if="round === 1 && scan.sums.dc === null" class="muted">
              There is no magic in the area.
            </p>
            <p
              v-else-if="round === 1"
              class="verdict"
              :class="{ missed: !scan.perception.present }"
            >
              <component :is="scan.perception.present ? Check : X" />
              <span class="grow"
                >{{ counted(scan.sums.auras.length, 'aura') }},
                {{ figure(scan.sums.twinkles) }} twinkles</span
              >
              <span><UiTerm term="DC" /> {{ figure(scan.sums.dc ?? 0) }}</span>
            </p>
            <template v-else-if="round === 2">
              <p
                v-for="aura in scan.sums.auras.slice(0, MOST_LISTED)"
                :key="aura.origin"
                class="verdict"
                :class="{ missed: !aura.madeOut }"
              >
                <component
                  :is="aura.madeOut ? Check : X"
                  role="img"
                  :aria-hidden="false"
                  :aria-label="aura.madeOut ? 'Made out' : 'Missed'"
                />
                <span class="grow"
                  >{{ labelOf(aura) }}
                  <span class="small muted">{{ figure(aura.twinkles) }}</span></span
                >
                <span>DC {{ figure(aura.dc) }}</span>
              </p>
            </template>
            <template v-else>
              <p v-for="aura in madeOut.slice(0, MOST_LISTED)" :key="aura.origin">
                {{ labelOf(aura) }}:
                <span class="muted"
                  >beaten by {{ scan.sums.result - aura.dc }}, so
                  {{ listed(['place', ...aura.learned]) }}</span
                >
              </p>
            </template>
          </td>
          <td class="aloud" data-testid="aloud">
            <p
              v-for="(line, index) in lines[round - 1] ?? ['You learn nothing more.']"
              :key="index"
            >
              {{ line }}
            </p>
          </td>
        </tr>
      </tbody>
    </table>
  </UiPanel>
</template>

<style scoped>
.result {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: var(--space-2);
  margin-bottom: -12px;
}

.result strong {
  font-size: 1.75rem;
  line-height: 1;
}

.rounds {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
}

th,
td {
  padding: var(--space-2) var(--space-3) var(--space-2) 0;
  border-bottom: 1px solid var(--line);
  text-align: left;
  vertical-align: top;
}

th {
  color: var(--muted);
  font-size: var(--text-small);
  font-weight: normal;
}

th:first-child {
  width: 43%;
}

th:last-child,
.aloud {
  padding-left: var(--space-3);
}

td > * + * {
  margin-top: var(--space-1);
}

.aloud {
  background: var(--raised);
  font: 1.0625rem / 1.3 var(--serif);
}

.aloud > * + * {
  margin-top: var(--space-2);
}

.verdict {
  display: flex;
  gap: 6px;
}

.verdict svg {
  margin-top: 2px;
  color: var(--accent);
}

.missed,
.missed svg {
  color: var(--muted);
}
</style>
