<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import { useViewStore } from '@renderer/stores/view'
import UiChart from '@renderer/ui/UiChart.vue'
import { colourToken } from '@renderer/ui/theme'
import { formatClock } from '@shared/calendar/time-text'
import type { Moment } from '@shared/campaign/fields'
import { BAND_COLOURS } from '@shared/rules/band-colours'
import { BANDS } from '@shared/rules/house-rules'
import { figure } from '@shared/words'
import type uPlot from 'uplot'
import { computed } from 'vue'

const { curve } = defineProps<{ curve: [Moment[], number[]] }>()
const campaign = useCampaign()
const view = useViewStore()

const LEFT = 32
const RIGHT = 26
const TICKS = 4

const from = computed(() => curve[0][0] ?? 0)
const span = computed(() => (curve[0].at(-1) ?? 1) - from.value)
const along = computed(() => (view.moment - from.value) / span.value)

function drawBands(chart: uPlot): void {
  const { ctx, bbox } = chart
  const edges = [0, ...campaign.value.rules.bandStarts, Infinity]
  const rowOf = (twinkles = 0): number =>
    chart.valToPos(Math.min(twinkles, chart.scales.y?.max ?? 0), 'y', true)
  ctx.save()
  ctx.font = `${10 * devicePixelRatio}px ${colourToken('font')}`
  ctx.textBaseline = 'top'
  BANDS.forEach((band, index) => {
    const [bottom, top] = [rowOf(edges[index]), rowOf(edges[index + 1])]
    ctx.fillStyle = `${BAND_COLOURS[band]}48`
    ctx.fillRect(bbox.left, top, bbox.width, bottom - top)
    ctx.fillStyle = colourToken('text')
    const inset = 2 * devicePixelRatio
    // The curve runs from top left to bottom right, so the names take the other two corners.
    const isLow = top > bbox.top + bbox.height / 2
    ctx.textAlign = isLow ? 'left' : 'right'
    if (bottom - top > 12 * devicePixelRatio)
      ctx.fillText(band, bbox.left + (isLow ? 2 * inset : bbox.width - 2 * inset), top + inset)
  })
  ctx.restore()
}

function options(): Omit<uPlot.Options, 'width' | 'height'> {
  const { calendar, rules } = campaign.value
  const top = Math.max(...curve[1]) * 1.1 || 1
  const { minute } = calendar.seconds
  const step =
    span.value > TICKS * minute
      ? Math.floor(span.value / TICKS / minute) * minute
      : Math.ceil(span.value / 2)
  const times = Array.from({ length: TICKS + 1 }, (_, tick) => from.value + tick * step)
  return {
    padding: [6, RIGHT, 0, 0],
    // A square-root scale keeps the curve a curve, yet leaves the faint bands room to be seen.
    scales: {
      x: { time: false },
      y: {
        distr: 100 as uPlot.Scale.Distr,
        fwd: Math.sqrt,
        bwd: (root) => root * root,
        range: [0, top],
      },
    },
    axes: [
      {
        size: 22,
        gap: 4,
        splits: () => times,
        values: (_, splits) => splits.map((time) => formatClock(time, calendar)),
      },
      {
        size: LEFT,
        filter: (_, splits) => splits,
        splits: () => rules.bandStarts.filter((start) => start < top && start > top / 100),
        values: (_, splits) => splits.map(figure),
      },
    ],
    series: [{}, { stroke: colourToken('text'), width: 2, points: { show: false } }],
    hooks: { drawClear: [drawBands] },
  }
}

function look(event: PointerEvent): void {
  const { left, width } = (event.currentTarget as HTMLElement).getBoundingClientRect()
  const share = (event.clientX - left - LEFT) / (width - LEFT - RIGHT)
  if (event.buttons === 1 && share >= 0 && share <= 1)
    view.lookAt(Math.round(from.value + share * span.value))
}
</script>

<template>
  <div
    class="decay"
    title="Click or drag to look at that time"
    @pointerdown="look"
    @pointermove="look"
  >
    <UiChart
      label="Its twinkles over time, across the bands"
      :height="150"
      :options
      :data="curve"
    />
    <div
      v-if="along >= 0 && along <= 1"
      class="marker"
      :style="{ left: `calc(${LEFT}px + (100% - ${LEFT + RIGHT}px) * ${along})` }"
    />
  </div>
</template>

<style scoped>
.decay {
  position: relative;
  flex: none;
  cursor: ew-resize;
}

.marker {
  position: absolute;
  top: 2px;
  bottom: 22px;
  width: 2px;
  margin-left: -1px;
  background: var(--accent);
}
</style>
