<script setup lang="ts">
import CluesTab from '@renderer/investigation/CluesTab.vue'
import UiTabbedView from '@renderer/ui/UiTabbedView.vue'
import EventsTab from './EventsTab.vue'
import { useTimelineStore } from './store'

const TABS = { Events: EventsTab, Clues: CluesTab }
const timeline = useTimelineStore()
</script>

<template>
  <UiTabbedView v-model="timeline.tab" title="Timeline" :tabs="TABS" />
</template>
