<script setup lang="ts">
import { type Entry, entryOf, isSameEntry, titleOf } from '@renderer/events/entries'
import { useViewStore } from '@renderer/stores/view'
import { computed } from 'vue'
import CrowdStrip from './CrowdStrip.vue'
import LaneFrame from './LaneFrame.vue'
import LaneMark from './LaneMark.vue'
import type { Drag } from './gestures'
import type { Lane } from './lanes'
import {
  including,
  type Mark,
  MARK_ROW,
  overlap,
  pack,
  type Sheet,
  sortOut,
  type Stretch,
} from './layout'
import { useShown } from './shown'

const STRIP = 34

const { lane, sheet, near, mostRows, drag } = defineProps<{
  lane: Lane
  sheet: Sheet
  near: Stretch
  mostRows: number
  drag?: Drag
}>()
const emit = defineEmits<{ press: [event: PointerEvent, entry: Entry] }>()
const view = useViewStore()
const { campaign, edition } = useShown()

/** The selected entry, if it belongs in this lane. */
const selected = computed(() => {
  void edition.value
  const entry = entryOf(campaign, view.selection)
  const isHere = entry && entry.at >= sheet.from && entry.at <= sheet.to
  return isHere && lane.holds(entry.subject) ? entry : undefined
})
const sorted = computed(() => sortOut(lane.source, sheet, mostRows))
const marks = computed(() => {
  const entries = including(sorted.value.entries, selected.value)
  return pack(entries, ({ subject }) => titleOf(campaign, subject), sheet, mostRows, selected.value)
})

const press = (event: PointerEvent, mark: Mark): void => emit('press', event, mark)
const isDragged = (mark: Mark): boolean => isSameEntry(mark, drag?.entry)
const isDrawn = (mark: Mark): boolean =>
  (mark.at >= near.from && mark.at <= near.to) || isDragged(mark)
const drawn = computed(() => marks.value.filter(isDrawn))
const hasCrowds = computed(() => sorted.value.crowds.some((crowd) => overlap(crowd, near)))

/** A pan can make the lane taller but never shorter, so that those below it do not bob. */
const fit = computed<{ of: Mark[]; height: number }>((last) => {
  const rows = Math.max(0, ...drawn.value.map(({ row }) => row + 1))
  const least = last?.of === marks.value ? last.height : 0
  return {
    of: marks.value,
    height: Math.max(least, rows * MARK_ROW + (hasCrowds.value ? STRIP : 0)),
  }
})
</script>

<template>
  <LaneFrame :name="lane.name" :height="fit.height">
    <LaneMark
      v-for="mark in drawn"
      :key="`${mark.subject.id} ${mark.at}`"
      :mark
      :chosen="isSameEntry(mark, selected) || isDragged(mark)"
      :shift="drag && isDragged(mark) ? (drag.to - mark.at) / sheet.secondsPerPixel : 0"
      @press="press"
    />
    <CrowdStrip v-if="hasCrowds" :crowds="sorted.crowds" :sheet :near :height="STRIP - 2" />
  </LaneFrame>
</template>
