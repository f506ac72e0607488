<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import type { Calendar } from '@shared/calendar/calendar'
import { formatMoment } from '@shared/calendar/time-text'
import { describeEvent } from '@shared/campaign/event-words'
import { partitionPoint } from '@shared/numbers'
import { computed } from 'vue'

defineProps<{ calendar: Calendar }>()
const campaign = useCampaign()

/** Now, the events on either side of it, and the first and the last of all. */
const rows = computed(() => {
  const { orderedEvents, now } = campaign.value
  const next = partitionPoint(orderedEvents, ({ at }) => at <= now)
  const events = [...new Set([0, next - 1, next, orderedEvents.length - 1])]
    .flatMap((index) => orderedEvents[index] ?? [])
    .map((event) => ({ at: event.at, what: describeEvent(campaign.value, event) }))
  return [{ at: now, what: 'Now' }, ...events]
})
</script>

<template>
  <table class="table small" aria-label="How dates will read">
    <thead>
      <tr>
        <th>What</th>
        <th>Reads</th>
        <th>Will read</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ at, what }, index) in rows" :key="index">
        <th scope="row" class="truncate" :title="what">{{ what }}</th>
        <td class="muted">{{ formatMoment(at, campaign.calendar) }}</td>
        <td>{{ formatMoment(at, calendar) }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  table-layout: fixed;
}

thead th:first-child {
  width: 28%;
}
</style>
