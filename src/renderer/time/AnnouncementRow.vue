<script setup lang="ts">
import { briefTime, nearTime } from '@renderer/investigation/clue-words'
import { useCampaign } from '@renderer/stores/campaign'
import { useViewStore } from '@renderer/stores/view'
import { inRounds } from '@shared/calendar/duration-text'
import { type Announcement, howOften } from '@shared/scheduler/announcement'
import { computed } from 'vue'

const { item } = defineProps<{ item: Announcement }>()
const campaign = useCampaign()
const view = useViewStore()

const when = computed(() => {
  const { calendar, now } = campaign.value
  const isRecent = Math.abs(now - item.at) < calendar.seconds.hour
  const time = (isRecent ? nearTime : briefTime)(item.at, now, calendar)
  if (item.isOngoing) return `Since ${time}`
  if (item.times > 1) return `From ${time}`
  const rounds = inRounds(now - item.at, calendar)
  if (rounds) return `${rounds} ago`
  return calendar.startOfDay(item.at) === calendar.startOfDay(now) ? `Today ${time}` : time
})
</script>

<template>
  <button class="item" @click="view.select(item.about)">
    <slot />
    <span class="grow">
      {{ item.text }} <span v-if="howOften(item)" class="tag">{{ howOften(item) }}</span>
    </span>
    <span class="when small muted">{{ when }}</span>
  </button>
</template>

<style scoped>
.when {
  flex: none;
  max-width: 40%;
  text-align: right;
}
</style>
