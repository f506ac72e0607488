<script setup lang="ts">
import { Repeat, TriangleAlert } from '@lucide/vue'
import { useCampaign } from '@renderer/stores/campaign'
import { useViewStore } from '@renderer/stores/view'
import { formatMoment } from '@shared/calendar/time-text'
import { computed } from 'vue'
import CrowdStrip from './CrowdStrip.vue'
import LaneFrame from './LaneFrame.vue'
import {
  type Entry,
  entryOf,
  iconOf,
  isSameEntry,
  repeats,
  selectionOf,
  titleOf,
} from '@renderer/events/entries'
import type { Drag } from './gestures'
import type { Lane } from './lanes'
import { including, type Mark, pack, type Sheet, sortOut } from './layout'
import { useShown } from './shown'

const ROW = 24
const STRIP = 34
/** Half an icon, which centres it on its moment. */
const LEAD = 11

const { lane, sheet, mostRows, drag } = defineProps<{
  lane: Lane
  sheet: Sheet
  mostRows: number
  drag?: Drag
}>()
defineEmits<{ press: [event: PointerEvent, entry: Entry] }>()
const campaign = useCampaign()
const view = useViewStore()
const { flags } = useShown()

const selected = computed(() => entryOf(campaign.value, view.selection))
const sorted = computed(() => sortOut(lane.source, sheet))
const marks = computed(() => {
  const chosen = selected.value
  const isHere = chosen && chosen.at >= sheet.from && chosen.at <= sheet.to
  const entries = including(
    sorted.value.entries,
    isHere && lane.holds(chosen.subject) ? chosen : undefined,
  )
  return pack(entries, ({ subject }) => titleOf(campaign.value, subject), sheet, mostRows)
})
const rows = computed(() => Math.max(0, ...marks.value.map(({ row }) => row + 1)))
const hasCrowds = computed(() => sorted.value.crowds.length > 0)

function styleOf(mark: Mark): Record<string, string> {
  const shift = drag && isSameEntry(mark, drag.entry) ? drag.to - mark.at : 0
  return {
    left: `${Math.round(mark.x + shift / sheet.secondsPerPixel) - LEAD}px`,
    top: `${mark.row * ROW}px`,
    '--room': `${Math.max(2 * LEAD, mark.room)}px`,
  }
}

function tipOf({ label, at, subject }: Mark): string {
  const when = formatMoment(at, campaign.value.calendar)
  const planned = at > campaign.value.now ? ', planned' : ''
  return `${label}\n${when}${planned}\n${flags.value.get(subject.id)?.message ?? ''}`.trim()
}
</script>

<template>
  <LaneFrame :name="lane.name" :height="rows * ROW + (hasCrowds ? STRIP : 0)">
    <div
      v-for="mark in marks"
      :key="`${mark.subject.id} ${mark.at}`"
      class="mark small"
      :class="{
        planned: mark.at > campaign.now,
        flagged: flags.has(mark.subject.id),
        chosen: isSameEntry(mark, selected) || isSameEntry(mark, drag?.entry),
      }"
      :style="styleOf(mark)"
      :title="tipOf(mark)"
      @pointerdown="$emit('press', $event, mark)"
      @click="view.select(selectionOf(mark))"
    >
      <component :is="flags.has(mark.subject.id) ? TriangleAlert : iconOf(mark.subject)" />
      <span class="truncate">{{ mark.label }}</span>
      <Repeat v-if="repeats(mark.subject)" />
    </div>
    <CrowdStrip v-if="hasCrowds" :crowds="sorted.crowds" :sheet :height="STRIP - 2" />
  </LaneFrame>
</template>

<style scoped>
.mark {
  position: absolute;
  display: flex;
  align-items: center;
  gap: var(--space-1);
  width: max-content;
  max-width: var(--room);
  height: 22px;
  padding: 0 7px 0 3px;
  overflow: hidden;
  border: 1px solid var(--line-strong);
  border-radius: 11px;
  background: var(--hover);
  cursor: pointer;
}

.mark svg {
  width: 14px;
  height: 14px;
}

.planned {
  border-style: dashed;
  background: var(--backdrop);
  color: var(--muted);
}

.flagged {
  border-color: var(--warning);
  background: var(--warning-soft);
  color: var(--warning);
}

.mark:hover,
.chosen {
  z-index: 1;
  max-width: 360px;
}

.chosen {
  border-color: var(--accent);
  background: var(--accent-soft);
  color: var(--text);
  box-shadow: 0 0 0 1px var(--accent);
}
</style>
