<script setup lang="ts">
import { useViewStore } from '@renderer/stores/view'
import { formatMoment } from '@shared/calendar/time-text'
import { type Lifetime, lifetimesBetween } from '@shared/investigation/timeline/lifetimes'
import { BAND_COLOURS } from '@shared/rules/band-colours'
import { BANDS } from '@shared/rules/house-rules'
import { counted, figure } from '@shared/words'
import { originLabel } from '@shared/world/part'
import { computed } from 'vue'
import SpanBars, { type Bar } from './SpanBars.vue'
import { entryOf, isSameEntry, selectionOf } from '@renderer/events/entries'
import UiTerm from '@renderer/ui/UiTerm.vue'
import type { Sheet, Stretch } from './layout'
import { useSettled } from './settled'
import { useShown } from './shown'

const { near } = defineProps<{ sheet: Sheet; near: Stretch }>()
const view = useViewStore()
const shown = useShown()
const { campaign } = shown

const result = useSettled(
  shown,
  () => near,
  (from, to, { makers }) => lifetimesBetween(campaign, makers, shown.wanted.value, from, to),
)

function barOf({ origin, stretches, deadline }: Lifetime): Bar {
  const when = (moment: number): string => formatMoment(moment, campaign.calendar)
  const entry = { subject: origin.event, at: origin.at }
  const end = stretches.at(-1)?.to ?? Infinity
  const label = originLabel(origin)
  const tip = [
    `${label}: ${counted(origin.strength, 'twinkle')} at ${when(origin.at)}`,
    ...(deadline === undefined || deadline === Infinity
      ? []
      : [`Findable until ${when(deadline)}`]),
    end === Infinity ? 'Does not end' : `Gone at ${when(end)}`,
  ]
  return {
    label,
    tip: tip.join('\n'),
    selection: selectionOf(entry),
    chosen: isSameEntry(entry, entryOf(campaign, view.selection)),
    pieces: stretches.map(({ band, live, ...times }) => ({
      ...times,
      colour: BAND_COLOURS[band],
      striped: live,
    })),
    notch: deadline,
  }
}

/** Those that fade come first, as they are the ones that time matters to. */
const bars = computed(() => {
  const isEndless = ({ stretches }: Lifetime): number => Number(stretches.at(-1)?.to === Infinity)
  const lifetimes = typeof result.value === 'string' ? [] : result.value.lifetimes
  return lifetimes.toSorted((a, b) => isEndless(a) - isEndless(b)).map(barOf)
})
const note = computed(() => {
  if (typeof result.value === 'string') return result.value
  return result.value.weaker > 0 ? `${figure(result.value.weaker)} weaker ones not drawn` : ''
})
</script>

<template>
  <SpanBars name="Auras" :note :bars :sheet>
    <p class="legend row">
      <span class="row scale">
        <i v-for="band in BANDS" :key="band" :style="{ background: BAND_COLOURS[band] }" />
      </span>
      <UiTerm term="band" skipped />
    </p>
    <p class="legend row"><i class="active" /> <UiTerm term="active" skipped /></p>
    <p class="legend row" title="The last moment at which a player character can make it out">
      <i class="notch" /> deadline
    </p>
  </SpanBars>
</template>

<style scoped>
.legend {
  gap: var(--space-1);
}

.scale {
  gap: 0;
}

i {
  width: 4px;
  height: 8px;
}

.active {
  width: 24px;
  background: repeating-linear-gradient(120deg, transparent 0 2px, currentcolor 2px 6px);
}

.notch {
  width: 2px;
  height: 12px;
  margin: 0 11px;
  background: var(--text);
}
</style>
