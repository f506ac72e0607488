<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import { useViewStore } from '@renderer/stores/view'
import { formatDate, formatMoment } from '@shared/calendar/time-text'
import type { Moment } from '@shared/campaign/fields'
import { ticksBetween } from '@shared/investigation/timeline/ticks'
import { clamp } from '@shared/numbers'
import { useElementSize } from '@vueuse/core'
import { computed, provide, useTemplateRef, watch } from 'vue'
import AuraLane from './AuraLane.vue'
import ConditionLane from './ConditionLane.vue'
import EventLane from './EventLane.vue'
import { useGestures } from './gestures'
import { pressKey } from './keys'
import { GUTTER, slideKey } from './layout'
import { grainOf } from './retiming'
import { useSheet } from './sheet'
import { useShown } from './shown'
import { useTimelineStore } from './store'

const TICK_PIXELS = 84

const emit = defineEmits<{ step: [by: number] }>()
const campaign = useCampaign()
const view = useViewStore()
const timeline = useTimelineStore()
const shown = useShown()
const box = useTemplateRef('box')
const { width, height } = useElementSize(box, { width: 800, height: 400 })
const { drag, press, turnWheel } = useGestures(box, shown.campaign)

const length = computed(() => timeline.period.length)
const secondsPerPixel = computed(() => length.value / Math.max(1, width.value - GUTTER))
const { sheet, near } = useSheet(() => timeline.period, secondsPerPixel)

const xOf = (moment: Moment): number =>
  GUTTER + (moment - timeline.period.from) / secondsPerPixel.value
const leftAt = (moment: Moment): { left: string } => ({
  left: `${Math.round(clamp(xOf(moment), -1000, width.value + 1000))}px`,
})
provide(slideKey, () => Math.round(xOf(sheet.value.from)))
const mostRows = computed(() => clamp(Math.round(height.value / 150), 3, 8))

const ticks = computed(() => {
  const { from } = timeline.period
  const gap = TICK_PIXELS * secondsPerPixel.value
  const [first, last] = [Math.floor(from - gap), Math.ceil(from + length.value)]
  return ticksBetween(first, last, gap, campaign.value.calendar)
})

function lookUnder({ clientX }: MouseEvent): void {
  const pixels = clientX - (box.value as HTMLElement).getBoundingClientRect().x - GUTTER
  const grain = grainOf(campaign.value)
  view.lookAt(Math.round((timeline.period.from + pixels * secondsPerPixel.value) / grain) * grain)
}

// What was clicked is in sight already, and must not move from under the pointer.
watch(
  () => view.selections,
  () =>
    box.value?.matches(':hover') ||
    box.value?.querySelector('.mark.chosen')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)

const STEPS = { ArrowUp: () => emit('step', -1), ArrowDown: () => emit('step', 1) }
</script>

<template>
  <div
    ref="box"
    class="chart"
    :style="{ '--gutter': `${GUTTER}px` }"
    @pointerdown="press($event)"
    @wheel="turnWheel"
  >
    <div class="ruler small muted" title="Click to look at this moment" @click="lookUnder">
      <strong class="date" @click.stop>
        {{ formatDate(Math.floor(timeline.period.from), campaign.calendar) }}
      </strong>
      <span class="flag now" :style="leftAt(campaign.now)">Now</span>
      <span v-if="view.looking !== undefined" class="flag looking" :style="leftAt(view.looking)">
        Looking
      </span>
      <span v-if="drag" class="flag moving" :style="leftAt(drag.to)">
        {{ formatMoment(drag.to, campaign.calendar) }}
      </span>
      <span
        v-for="{ at, label, major } in ticks"
        :key="at"
        class="tick"
        :class="{ major }"
        :style="leftAt(at)"
      >
        {{ label }}
      </span>
    </div>
    <div class="behind">
      <i class="future" :style="leftAt(campaign.now)" />
      <i v-for="{ at, major } in ticks" :key="at" :class="{ major }" :style="leftAt(at)" />
    </div>
    <div
      class="lanes"
      role="application"
      tabindex="0"
      aria-label="Lanes of events, auras and conditions"
      aria-describedby="timeline-keys"
      @keydown="pressKey($event, STEPS)"
    >
      <EventLane
        v-for="lane in shown.listing.value?.lanes"
        :key="lane.name"
        :class="lane.leads ? 'leads' : 'follows'"
        :lane
        :sheet
        :near
        :most-rows
        :drag
        @press="press"
      />
      <AuraLane v-if="campaign.rules.residue" :sheet :near />
      <ConditionLane v-if="campaign.rules.witnesses" class="last" :sheet :near />
    </div>
    <i class="needle now" :style="leftAt(campaign.now)" />
    <i v-if="view.looking !== undefined" class="needle looking" :style="leftAt(view.looking)" />
    <i v-if="drag" class="needle moving" :style="leftAt(drag.to)" />
  </div>
</template>

<style scoped src="./lane-chart.css"></style>
