<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import { useViewStore } from '@renderer/stores/view'
import { formatMoment } from '@shared/calendar/time-text'
import { describeEvent } from '@shared/campaign/event-words'
import type { Moment } from '@shared/campaign/fields'
import { clamp } from '@shared/numbers'
import { computed, shallowRef } from 'vue'
import { useTrack } from './scrubber-track'
import { type SpanName, spanOf } from './spans'
import { fromNow } from './wording'

const SNAP_PIXELS = 4
const STRIDES: Partial<Record<string, number>> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 12,
  PageDown: -12,
}

const { spanName } = defineProps<{ spanName: SpanName }>()
const campaign = useCampaign()
const view = useViewStore()
const calendar = computed(() => campaign.value.calendar)
const span = computed(() => spanOf(spanName, calendar.value))
const { from, ticks, marks, pick } = useTrack(span)
const hovered = shallowRef<ReturnType<typeof pick>>()

const shareOf = (moment: Moment): number => (moment - from.value) / span.value.length
const left = (moment: Moment): string => `${clamp(shareOf(moment), 0, 1) * 100}%`

function point(event: PointerEvent): void {
  const track = event.currentTarget as HTMLElement
  if (event.type === 'pointerdown' && event.button === 0) track.setPointerCapture(event.pointerId)
  const { x, width } = track.getBoundingClientRect()
  hovered.value = pick(clamp((event.clientX - x) / width, 0, 1), SNAP_PIXELS / width)
  if (track.hasPointerCapture(event.pointerId)) view.lookAt(hovered.value.at)
}

function press(event: KeyboardEvent): void {
  const strides = STRIDES[event.key]
  if (strides) view.lookAt(view.moment + strides * span.value.stride)
  else if (event.key === 'End') view.lookAt(from.value + span.value.length)
  else if (event.key === 'Home') view.lookAt()
  else return
  event.preventDefault()
}
</script>

<template>
  <div
    class="scrubber"
    role="slider"
    tabindex="0"
    aria-label="Look at another moment"
    :aria-valuemin="from"
    :aria-valuemax="from + span.length"
    :aria-valuenow="view.moment"
    :aria-valuetext="`${formatMoment(view.moment, calendar)}, ${fromNow(view.moment, campaign)}`"
    @pointerdown="point"
    @pointermove="point"
    @pointerleave="hovered = undefined"
    @keydown="press"
  >
    <div class="track">
      <div class="past" :style="{ width: left(campaign.now) }" />
      <svg viewBox="0 0 1 1" preserveAspectRatio="none"><path :d="marks" /></svg>
    </div>
    <span
      v-for="{ at, label } in ticks"
      :key="at"
      class="tick truncate"
      :style="{ left: left(at) }"
    >
      {{ label }}
    </span>
    <div
      v-if="shareOf(campaign.now) >= 0 && shareOf(campaign.now) <= 1"
      class="needle now"
      :style="{ left: left(campaign.now) }"
    />
    <div
      v-if="view.looking !== undefined"
      class="needle looking"
      :style="{ left: left(view.looking) }"
    />
    <p v-if="hovered" class="hover floating small" :style="{ '--left': left(hovered.at) }">
      <span class="muted">{{ formatMoment(hovered.at, calendar) }}</span>
      {{ hovered.occurrence && describeEvent(campaign, hovered.occurrence.event) }}
    </p>
  </div>
</template>

<style scoped>
.scrubber {
  position: relative;
  height: 36px;
  border-radius: var(--radius);
  cursor: ew-resize;
  touch-action: none;
  user-select: none;
  container-type: inline-size;
}

.scrubber:hover {
  z-index: 1;
}

.track {
  position: absolute;
  inset: 4px 0 16px;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--backdrop);
}

.past,
svg {
  position: absolute;
  height: 100%;
}

.past {
  background: var(--accent-soft);
}

svg {
  width: 100%;
}

path {
  stroke: var(--muted);
  stroke-width: 2;
  vector-effect: non-scaling-stroke;
}

.tick {
  position: absolute;
  top: 20px;
  max-width: 12%;
  padding-top: 3px;
  background: linear-gradient(var(--line-strong), var(--line-strong)) top / 1px 3px no-repeat;
  color: var(--muted);
  font-size: var(--text-tiny);
  line-height: 13px;
  translate: -50%;
}

.needle {
  position: absolute;
  top: 0;
  height: 23px;
  translate: -50%;
}

.now {
  width: 4px;
  border-radius: 2px;
  background: var(--accent);
}

.looking {
  width: 12px;
  border: 2px solid var(--warning);
  border-radius: 6px;
}

.hover {
  position: absolute;
  bottom: calc(var(--time-bar) - var(--space-1));
  left: var(--left);
  width: max-content;
  max-width: 360px;
  padding: var(--space-1) var(--space-2);
  translate: calc(-1 * var(--left));
  pointer-events: none;
}

@container (max-width: 640px) {
  .tick {
    max-width: 24%;
  }

  .tick:nth-of-type(odd) {
    display: none;
  }
}

@container (max-width: 260px) {
  .tick {
    max-width: 48%;
  }

  .tick:nth-of-type(4n) {
    display: none;
  }
}
</style>
