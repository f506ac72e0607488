<script setup lang="ts">
import { Keyboard, ZoomIn, ZoomOut } from '@lucide/vue'
import { useCampaign } from '@renderer/stores/campaign'
import { useViewStore } from '@renderer/stores/view'
import UiButton from '@renderer/ui/UiButton.vue'
import { formatDuration } from '@shared/calendar/duration-text'
import { meanYear } from '@shared/investigation/timeline/ticks'
import { computed, shallowRef } from 'vue'
import type { Subject } from '@renderer/events/entries'
import { ZOOM_STEP } from './keys'
import { grainOf } from './retiming'
import { useTimelineStore } from './store'

const { subjects } = defineProps<{ subjects: readonly Subject[] }>()
const campaign = useCampaign()
const view = useViewStore()
const timeline = useTimelineStore()
const showsKeys = shallowRef(false)

const lengths = computed(() => {
  const { calendar } = campaign.value
  const { round, hour, day, week } = calendar.seconds
  return { Rounds: 12 * round, Hour: hour, Day: day, Week: week, Year: meanYear(calendar) }
})

/** About the moment looked at while that is in sight, or else about the middle. */
function zoomTo(length: number): void {
  const { from, length: before } = timeline.period
  const share = (view.moment - from) / before
  timeline.zoom(length / before, share >= 0 && share <= 1 ? share : 0.5)
}

function fitAll(): void {
  timeline.fit(subjects[0]?.at ?? view.moment, subjects.at(-1)?.at ?? view.moment)
}
</script>

<template>
  <div class="bar">
    <p v-show="showsKeys" id="timeline-keys" class="keys small muted">
      <span><kbd>←</kbd> <kbd>→</kbd> or drag to pan</span>
      <span><kbd>+</kbd> <kbd>-</kbd> or Ctrl and the wheel to zoom</span>
      <span><kbd>↑</kbd> <kbd>↓</kbd> to select</span>
      <span>
        <kbd>Shift</kbd> <kbd>←</kbd> <kbd>→</kbd> to move the selected event by
        {{ formatDuration(grainOf(campaign), campaign.calendar) }}, or drag it
      </span>
      <span>Click the ruler to look at a moment</span>
    </p>
    <div class="row wrap" role="group" aria-label="Zoom">
      <UiButton :icon="ZoomOut" label="Zoom out" look="quiet" @click="timeline.zoom(ZOOM_STEP)" />
      <UiButton :icon="ZoomIn" label="Zoom in" look="quiet" @click="timeline.zoom(1 / ZOOM_STEP)" />
      <UiButton
        v-for="(length, name) in lengths"
        :key="name"
        class="length"
        look="quiet"
        @click="zoomTo(length)"
      >
        {{ name }}
      </UiButton>
      <UiButton look="quiet" title="Fit everything that is listed" @click="fitAll">All</UiButton>
      <UiButton look="quiet" @click="timeline.show(campaign.now)">Show now</UiButton>
      <UiButton
        :icon="Keyboard"
        label="How to get around"
        look="quiet"
        :pressed="showsKeys"
        @click="showsKeys = !showsKeys"
      />
    </div>
  </div>
</template>

<style scoped>
.bar {
  padding: var(--space-1) var(--space-3);
  border-top: 1px solid var(--line);
}

.row {
  justify-content: end;
  gap: 0;
}

@container (max-width: 420px) {
  .row > .length {
    display: none;
  }
}

.keys {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-4);
  padding: var(--space-1) var(--space-2);
}
</style>
