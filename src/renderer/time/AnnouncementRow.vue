<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import { useViewStore } from '@renderer/stores/view'
import { formatClock, formatMoment, shortDate } from '@shared/calendar/time-text'
import { type Announcement, howOften } from '@shared/scheduler/announcement'
import { computed } from 'vue'

const { item } = defineProps<{ item: Announcement }>()
const campaign = useCampaign()
const view = useViewStore()

const when = computed(() => {
  const { calendar, now } = campaign.value
  const clock = formatClock(item.at, calendar)
  if (calendar.startOfDay(item.at) === calendar.startOfDay(now)) return `Today ${clock}`
  const isThisYear = calendar.dateAt(item.at).year === calendar.dateAt(now).year
  return isThisYear ? `${shortDate(item.at, calendar)} ${clock}` : formatMoment(item.at, calendar)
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
  max-width: 40%;
  text-align: right;
}
</style>
