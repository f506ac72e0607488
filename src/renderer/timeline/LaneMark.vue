<script setup lang="ts">
import { Repeat, TriangleAlert } from '@lucide/vue'
import { iconOf, repeats, selectionOf } from '@renderer/events/entries'
import { useCampaign } from '@renderer/stores/campaign'
import { useViewStore } from '@renderer/stores/view'
import { formatMoment } from '@shared/calendar/time-text'
import { computed } from 'vue'
import { type Mark, MARK_ROW } from './layout'
import { useShown } from './shown'

/** Half an icon, which centres it on its moment. */
const LEAD = 11

const { mark, shift } = defineProps<{ mark: Mark; chosen: boolean; shift: number }>()
defineEmits<{ press: [event: PointerEvent, mark: Mark] }>()
const campaign = useCampaign()
const view = useViewStore()
const { flags } = useShown()

const flag = computed(() => flags.value.get(mark.subject.id))
const planned = computed(() => mark.at > campaign.value.now)
const tip = computed(() => {
  const when = `${formatMoment(mark.at, campaign.value.calendar)}${planned.value ? ', planned' : ''}`
  return `${mark.label}\n${when}\n${flag.value?.message ?? ''}`.trim()
})
</script>

<template>
  <div
    class="mark small"
    :class="{ planned, flagged: flag, chosen }"
    :style="{
      left: `${Math.round(mark.x + shift) - LEAD}px`,
      top: `${mark.row * MARK_ROW}px`,
      '--room': `${Math.max(2 * LEAD, mark.room)}px`,
    }"
    :title="tip"
    @pointerdown="$emit('press', $event, mark)"
    @click="view.select(selectionOf(mark))"
  >
    <component :is="flag ? TriangleAlert : iconOf(mark.subject)" />
    <span class="truncate">{{ mark.label }}</span>
    <Repeat v-if="repeats(mark.subject)" />
  </div>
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
