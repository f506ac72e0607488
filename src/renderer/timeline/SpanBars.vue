<script setup lang="ts">
import type { Selection } from '@renderer/stores/selection'
import { useViewStore } from '@renderer/stores/view'
import type { Moment } from '@shared/campaign/fields'
import { computed, inject, useTemplateRef, watchPostEffect } from 'vue'
import LaneFrame from './LaneFrame.vue'
import { GUTTER, type Sheet, slideKey, xOf } from './layout'

export interface Bar {
  label: string
  tip: string
  selection: Selection
  chosen: boolean
  /** In order, and never none. */
  pieces: { from: Moment; to: Moment; colour: string; striped: boolean }[]
  notch?: Moment
}

const ROW = 28
const PIXELS = { letter: 6.3, gap: 12, inset: 8, widestLabel: 260 }

const { bars, sheet } = defineProps<{
  name: string
  note?: string
  bars: Bar[]
  sheet: Sheet
}>()
const view = useViewStore()

const placed = computed(() => {
  const ends: number[] = []
  return bars.flatMap((bar) => {
    const pieces = bar.pieces.filter(({ from, to }) => to > sheet.from && from < sheet.to)
    const [first, last] = [pieces[0], pieces.at(-1)]
    if (!first || !last) return []
    const left = xOf(first.from, sheet)
    const width = Math.max(3, xOf(last.to, sheet) - left)
    const labelWidth = Math.min(PIXELS.widestLabel, bar.label.length * PIXELS.letter)
    const free = ends.findIndex((end) => end <= left)
    const row = free < 0 ? ends.length : free
    ends[row] = left + Math.max(width, labelWidth) + PIXELS.gap
    return { ...bar, pieces, left, width, labelWidth, row }
  })
})
const rows = computed(() => Math.max(0, ...placed.value.map(({ row }) => row + 1)))

const slide = inject(slideKey) as () => number
const labels = useTemplateRef('labels')

// A label keeps in sight as its bar slides off. It is moved by hand, so that panning renders nothing.
watchPostEffect(() => {
  const [all, edge] = [placed.value, GUTTER + PIXELS.inset - slide()]
  for (const label of labels.value ?? []) {
    const { left = 0, width = 0, labelWidth = 0 } = all[Number(label.dataset.index)] ?? {}
    const shift = Math.round(Math.min(edge - left, width - labelWidth))
    // Each element that has a translation at all adds to the cost of every frame.
    const translate = shift > 0 && edge < left + width ? `${shift}px` : ''
    if (label.style.translate !== translate) label.style.translate = translate
  }
})
</script>

<template>
  <LaneFrame :name :note :height="rows * ROW">
    <template #legend><slot v-if="placed.length > 0" /></template>
    <div
      v-for="({ label, tip, pieces, left, width, row, notch, ...bar }, index) in placed"
      :key="index"
      class="bar small"
      :class="{ chosen: bar.chosen }"
      :style="{ left: `${left}px`, width: `${width}px`, top: `${row * ROW}px` }"
      :title="tip"
      @click="view.select(bar.selection)"
    >
      <span ref="labels" class="label truncate" :data-index="index">
        {{ label }}
      </span>
      <i
        v-for="{ from, to, colour, striped } in pieces"
        :key="from"
        :class="{ striped }"
        :style="{
          left: `${xOf(from, sheet) - left}px`,
          width: `${Math.max(1, xOf(to, sheet) - xOf(from, sheet))}px`,
          backgroundColor: colour,
        }"
      />
      <b
        v-if="notch !== undefined && notch > sheet.from && notch < sheet.to"
        :style="{ left: `${xOf(notch, sheet) - left}px` }"
      />
    </div>
  </LaneFrame>
</template>

<style scoped>
.bar {
  position: absolute;
  height: 25px;
  cursor: pointer;
}

.bar > * {
  position: absolute;
}

.label {
  max-width: 260px;
  line-height: 16px;
}

.bar:hover .label,
.chosen .label {
  color: var(--accent);
}

.bar::after {
  position: absolute;
  inset: 17px 0 0;
  outline: 1px solid rgb(0 0 0 / 35%);
  content: '';
}

.chosen::after {
  outline: 2px solid var(--accent);
}

i {
  bottom: 0;
  height: 8px;
}

.striped {
  background-image: repeating-linear-gradient(120deg, rgb(0 0 0 / 45%) 0 2px, transparent 2px 6px);
}

b {
  bottom: -2px;
  width: 2px;
  height: 12px;
  background: var(--text);
}
</style>
