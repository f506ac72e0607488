<script setup lang="ts">
import UiChart from '@renderer/ui/UiChart.vue'
import { colourToken } from '@renderer/ui/theme'
import { dcOf, unroundedDc } from '@shared/rules/dc'
import { HOKALAND_POINTS, type HouseRules } from '@shared/rules/house-rules'
import { counted, figure, listed } from '@shared/words'
import type uPlot from 'uplot'
import { computed } from 'vue'

const SAMPLES = 400

const { rules } = defineProps<{ rules: HouseRules }>()

const data = computed((): uPlot.AlignedData => {
  const known = [...rules.dcTable, ...HOKALAND_POINTS].map(({ twinkles }) => twinkles)
  const [least, most] = [Math.min(0.1, ...known), Math.max(200, ...known)]
  const samples = Array.from(
    { length: SAMPLES + 1 },
    (_, step) => least * (most / least) ** (step / SAMPLES),
  )
  const xs = [...new Set([...samples, ...known])].sort((a, b) => a - b)
  const dots = (rows: HouseRules['dcTable']): (number | null)[] =>
    xs.map((x) => rows.find(({ twinkles }) => twinkles === x)?.dc ?? null)
  return [xs, xs.map((x) => unroundedDc(x, rules)), dots(HOKALAND_POINTS), dots(rules.dcTable)]
})

function options(): Omit<uPlot.Options, 'width' | 'height'> {
  const [accent, warning] = [colourToken('accent'), colourToken('warning')]
  const dots = (stroke: string, size: number, fill: string): uPlot.Series => ({
    stroke,
    paths: () => null,
    points: { show: true, size, width: 2, stroke, fill },
  })
  const round = (_: uPlot, values: number[]): string[] =>
    values.map((value) => (/^[125]/.test(value.toExponential(0)) ? figure(value) : ''))
  return {
    scales: { x: { time: false, distr: 3, range: (_, least, most) => [least, most] } },
    axes: [
      { label: 'Twinkles', labelSize: 16, size: 24, filter: (_, all) => all, values: round },
      { label: 'DC', labelSize: 16, size: 36, values: (_, values) => values.map(figure) },
    ],
    series: [
      {},
      { stroke: accent, width: 2, points: { show: false } },
      dots(warning, 15, 'transparent'),
      dots(accent, 7, accent),
    ],
  }
}

const verdict = computed(() => {
  const missed = HOKALAND_POINTS.flatMap(({ twinkles, dc }) => {
    const ours = dcOf(twinkles, false, rules)
    return ours === dc
      ? []
      : `${counted(twinkles, 'twinkle')} (DC ${figure(ours)}, not ${figure(dc)})`
  })
  return missed.length > 0 ? `It differs at ${listed(missed)}.` : 'It meets all five.'
})
</script>

<template>
  <figure>
    <UiChart label="The DC for each strength of residue" :height="230" :options :data />
    <figcaption class="small muted">
      <i class="ours" /> This campaign’s table, against <i /> Hökaland’s five points. {{ verdict }}
    </figcaption>
  </figure>
</template>

<style scoped>
figcaption {
  padding-left: 52px;
}

i {
  display: inline-block;
  width: 11px;
  height: 11px;
  border: 2px solid var(--warning);
  border-radius: 50%;
  vertical-align: -1px;
}

.ours {
  width: 8px;
  height: 8px;
  border: 0;
  background: var(--accent);
  vertical-align: 0;
}
</style>
