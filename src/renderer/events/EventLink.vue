<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import { useViewStore } from '@renderer/stores/view'
import { roughDuration } from '@shared/calendar/duration-text'
import { formatMoment } from '@shared/calendar/time-text'
import type { Moment } from '@shared/campaign/fields'
import { type Component, computed } from 'vue'

const { at } = defineProps<{ icon: Component; text: string; at: Moment }>()
const campaign = useCampaign()
const view = useViewStore()

const age = computed(() => {
  const elapsed = view.moment - at
  return elapsed === 0 ? 'just now' : `${roughDuration(elapsed, campaign.value.calendar)} ago`
})
</script>

<template>
  <button class="item" :title="`${text}, ${formatMoment(at, campaign.calendar)}`">
    <component :is="icon" class="muted" />
    <span class="grow truncate">{{ text }}</span>
    <span class="small muted age">{{ age }}</span>
  </button>
</template>

<style scoped>
.age {
  white-space: nowrap;
}
</style>
