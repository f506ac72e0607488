<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import uPlot from 'uplot'
import 'uplot/dist/uPlot.min.css'
import { useTemplateRef, watch } from 'vue'
import { colourToken, useTheme } from './theme'

const { options, data, height } = defineProps<{
  /** What the chart shows, for those who cannot see it. */
  label: string
  height: number
  /** Called again when the theme or the data changes, so it may read colour tokens. */
  options: () => Omit<uPlot.Options, 'width' | 'height'>
  data: uPlot.AlignedData
}>()

const box = useTemplateRef('box')
const { width } = useElementSize(box)

function themed(axis: uPlot.Axis): uPlot.Axis {
  const rule = { stroke: colourToken('line'), width: 1 }
  const font = `11px ${colourToken('font')}`
  const ticks = { show: false }
  return { stroke: colourToken('muted'), font, labelFont: font, grid: rule, ticks, ...axis }
}

watch(
  [box, width, useTheme(), () => data],
  (_, __, onCleanup) => {
    if (!box.value || width.value === 0) return
    const { axes = [{}, {}], ...rest } = options()
    const plain = { legend: { show: false }, cursor: { show: false } }
    const chart = new uPlot(
      { ...plain, ...rest, axes: axes.map(themed), width: width.value, height },
      data,
      box.value,
    )
    onCleanup(() => chart.destroy())
  },
  { flush: 'post' },
)
</script>

<template>
  <div ref="box" class="chart" role="img" :aria-label="label" :style="{ height: `${height}px` }" />
</template>

<style scoped>
.chart {
  flex: none;
  overflow: hidden;
}
</style>
