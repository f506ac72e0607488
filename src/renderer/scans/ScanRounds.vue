<script setup lang="ts">
import { Check, X } from '@lucide/vue'
import { useCampaign } from '@renderer/stores/campaign'
import UiTerm from '@renderer/ui/UiTerm.vue'
import type { Scan, SummedAura } from '@shared/campaign/scan'
import { narrate } from '@shared/detection/narration'
import { eventOfSum, labelOfSum } from '@shared/detection/report'
import { sumsAsTold } from '@shared/detection/resolve'
import { counted, figure, listed } from '@shared/words'
import { worldOf } from '@shared/world/world'
import { computed } from 'vue'

const { scan } = defineProps<{ scan: Scan }>()
const campaign = useCampaign()

const MOST_LISTED = 50
const lines = computed(() =>
  narrate(scan.perception, campaign.value.get('maps', scan.place.map)?.unit ?? 'ft'),
)
const told = computed(() => sumsAsTold(worldOf(campaign.value), scan))
/** Round 3 has a row for each aura instead, if it tells of any. */
const wholeRounds = computed(() => {
  if (!scan.perception.present) return 1
  return told.value.length > 0 ? 2 : scan.rounds
})

const isDestroyed = (aura: SummedAura): boolean =>
  eventOfSum(campaign.value, aura)?.kind === 'destroy'
</script>

<template>
  <table class="rounds">
    <thead>
      <tr>
        <th>For you</th>
        <th>Read aloud</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="round in wholeRounds" :key="round">
        <td>
          <h3>Round {{ round }}</h3>
          <p v-if="round === 1 && scan.sums.dc === null" class="muted">
            There is no magic in the area.
          </p>
          <p v-else-if="round === 1" class="verdict" :class="{ missed: !scan.perception.present }">
            <component :is="scan.perception.present ? Check : X" />
            <span class="grow"
              >{{ counted(scan.sums.auras.length, 'aura') }},
              {{ counted(scan.sums.twinkles, 'twinkle') }}</span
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
                >{{ labelOfSum(campaign, aura) }}
                <span class="small muted">{{ figure(aura.twinkles) }}</span></span
              >
              <span>DC {{ figure(aura.dc) }}</span>
            </p>
          </template>
        </td>
        <td class="aloud" data-testid="aloud">
          <p v-for="(line, index) in lines[round - 1] ?? ['You learn nothing more.']" :key="index">
            {{ line }}
          </p>
        </td>
      </tr>
      <tr v-for="(aura, index) in told" :key="aura.origin">
        <td>
          <h3 v-if="index === 0">Round 3</h3>
          <p>
            {{ labelOfSum(campaign, aura) }}:
            <span class="muted"
              >beaten by {{ scan.sums.result - aura.dc }}, so {{ listed(['place', ...aura.learned])
              }}{{ isDestroyed(aura) ? '; a destroyed item shows no school' : '' }}</span
            >
          </p>
        </td>
        <td class="aloud" data-testid="aloud">{{ lines[2]?.[index] }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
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
