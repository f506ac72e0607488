<script setup lang="ts">
import { Pencil, Radar, ScrollText, Trash2 } from '@lucide/vue'
import { titleOf } from '@renderer/events/entries'
import { makeScanHandout } from '@renderer/handouts/actions'
import { useCampaign, useCampaignStore } from '@renderer/stores/campaign'
import { useCommand } from '@renderer/stores/commands'
import { commitRemoval } from '@renderer/stores/editing'
import { type Annotation, useAnnotations } from '@renderer/stores/map-link'
import { useViewStore } from '@renderer/stores/view'
import UiButton from '@renderer/ui/UiButton.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import UiPanel from '@renderer/ui/UiPanel.vue'
import { formatMoment } from '@shared/calendar/time-text'
import type { Id } from '@shared/campaign/fields'
import type { Scan } from '@shared/campaign/scan'
import { outdatedPart } from '@shared/detection/resolve'
import { HIGHEST_FUMBLE } from '@shared/rules/check'
import { figure, signed } from '@shared/words'
import { worldOf } from '@shared/world/world'
import { computed, onMounted, watchEffect } from 'vue'
import ScanRounds from './ScanRounds.vue'
import { describeFacing } from './facing'
import { recordScan } from './recording'

const { id } = defineProps<{ id: Id }>()
const store = useCampaignStore()
const campaign = useCampaign()
const view = useViewStore()

const scan = computed(() => campaign.value.get('scans', id))
watchEffect(() => scan.value ?? view.select())
// The panel is wide, and may have just covered the scanner.
onMounted(() => view.name === 'map' && scan.value && view.showPlace(scan.value.place))

const OUTDATED = {
  scanner:
    'After an edit, they could not have made this scan. This is what they learned at the time.',
  words:
    'After an edit, this die would tell them something else. This is what they learned at the time.',
  sums: 'An edit has changed the figures behind this scan. The words to read aloud would be the same.',
}
const outdated = computed(() => scan.value && outdatedPart(worldOf(campaign.value), scan.value))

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
const remove = (): unknown => commitRemoval('Deleted the scan.', 'Delete a scan', 'scans', id)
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
        <p class="grow">{{ OUTDATED[outdated] }}</p>
        <UiButton v-if="outdated !== 'scanner'" @click="resolveAgain">Resolve again</UiButton>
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

    <ScanRounds :scan />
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
</style>
