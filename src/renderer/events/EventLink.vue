<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import { useViewStore } from '@renderer/stores/view'
import { roughDuration } from '@shared/calendar/duration-text'
import { formatMoment } from '@shared/calendar/time-text'
import { latestTime } from '@shared/campaign/occurrences'
import { computed } from 'vue'
import { iconOf, isEvent, rowTitleOf, selectionOf, type Subject } from './entries'

const { subject } = defineProps<{ subject: Subject }>()
const campaign = useCampaign()
const view = useViewStore()

const text = computed(() => rowTitleOf(campaign.value, subject, at.value))
const at = computed(() =>
  isEvent(subject) ? latestTime(campaign.value, subject, view.moment) : subject.at,
)
const age = computed(() => {
  const elapsed = view.moment - at.value
  return elapsed === 0 ? 'just now' : `${roughDuration(elapsed, campaign.value.calendar)} ago`
})
</script>

<template>
  <button
    class="item"
    :title="`${text}, ${formatMoment(at, campaign.calendar)}`"
    @click="view.select(selectionOf({ subject, at }))"
  >
    <component :is="iconOf(subject)" class="muted" />
    <span class="grow text">{{ text }}</span>
    <span class="small muted age">{{ age }}</span>
  </button>
</template>

<style scoped>
.text {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
  overflow: hidden;
}

.age {
  white-space: nowrap;
}
</style>
