<script setup lang="ts">
import { ChartNoAxesGantt, SearchX } from '@lucide/vue'
import { useCampaign } from '@renderer/stores/campaign'
import { runCommand } from '@renderer/stores/commands'
import { useViewStore } from '@renderer/stores/view'
import UiButton from '@renderer/ui/UiButton.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import { byTimeThenEntry } from '@shared/campaign/event-order'
import { clamp, partitionPoint } from '@shared/numbers'
import { computed, watch } from 'vue'
import EventList from './EventList.vue'
import LaneChart from './LaneChart.vue'
import TimelineFilters from './TimelineFilters.vue'
import ZoomBar from './ZoomBar.vue'
import { entryOf, selectionOf } from '@renderer/events/entries'
import { provideShown } from './shown'
import { useTimelineStore } from './store'

const campaign = useCampaign()
const view = useViewStore()
const timeline = useTimelineStore()
const { listing } = provideShown()

const isEmpty = computed(() => {
  const { tables } = campaign.value
  return tables.events.size + tables.scans.size === 0
})

const subjects = computed(() => listing.value?.subjects ?? [])

const selected = computed(() => entryOf(campaign.value, view.selection)?.subject)

/** Where the selection stands among the subjects, or else the first one after the moment in view. */
const position = computed(() => {
  const mark = selected.value ?? { at: view.moment, id: Infinity }
  return partitionPoint(subjects.value, (subject) => byTimeThenEntry(subject, mark) < 0)
})

function choose(index: number): void {
  const subject = subjects.value[clamp(index, 0, subjects.value.length - 1)]
  if (subject) view.select(selectionOf({ subject, at: subject.at }))
}

function step(by: number): void {
  const isOnOne = subjects.value[position.value]?.id === selected.value?.id
  choose(position.value + by - Number(!isOnOne && by > 0))
}

watch(
  () => view.selections,
  () => {
    const entry = entryOf(campaign.value, view.selection)
    if (entry) timeline.reveal(entry.at)
  },
)
watch(
  () => view.moment,
  (moment) => timeline.reveal(moment),
)
timeline.reveal(entryOf(campaign.value, view.selection)?.at ?? view.moment)
</script>

<template>
  <UiEmpty v-if="isEmpty" :icon="ChartNoAxesGantt" title="Nothing has happened yet">
    Castings, moves and notes line up here, with how long each aura lingers.
    <template #buttons>
      <UiButton look="primary" @click="runCommand('cast-log')">Log a casting</UiButton>
      <UiButton @click="runCommand('file-import')">Import a sheet…</UiButton>
    </template>
  </UiEmpty>
  <div v-else-if="listing" class="events">
    <TimelineFilters :count="subjects.length" />
    <UiEmpty
      v-if="subjects.length === 0 && !timeline.filter.person"
      :icon="SearchX"
      title="No event matches"
    >
      Loosen a filter, or clear them all.
    </UiEmpty>
    <div v-else class="panes">
      <div class="chart-pane grow">
        <LaneChart @step="step" />
        <ZoomBar :subjects />
      </div>
      <EventList
        v-if="timeline.showsList && subjects.length > 0"
        :key="String(timeline.flaggedOnly)"
        :subjects
        :position
        :selected
        @choose="choose"
        @step="step"
      />
    </div>
  </div>
</template>

<style scoped>
.events,
.chart-pane {
  display: flex;
  flex-direction: column;
  height: 100%;
  container-type: inline-size;
}

.panes {
  display: flex;
  flex: 1;
  min-height: 0;
}

/* With room for only one of them, the list's button switches between the two. */
@container (max-width: 520px) {
  .chart-pane:not(:only-child) {
    display: none;
  }
}
</style>
