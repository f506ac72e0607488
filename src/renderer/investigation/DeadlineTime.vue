<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import { formatMoment } from '@shared/calendar/time-text'
import type { Moment } from '@shared/campaign/fields'
import { computed } from 'vue'
import { briefTime, timeLeft } from './clue-words'

const { deadline, moment } = defineProps<{
  deadline: Moment | undefined
  moment: Moment
  terse?: boolean
}>()
const campaign = useCampaign()
const end = computed(() => (deadline === Infinity ? undefined : deadline))
</script>

<template>
  <span
    :class="{ muted: deadline === undefined }"
    :title="end === undefined ? undefined : `Until ${formatMoment(end, campaign.calendar)}`"
  >
    {{ timeLeft(deadline, moment, campaign.calendar) }}
    <span v-if="end !== undefined && !terse" class="until small muted">
      {{ briefTime(end, moment, campaign.calendar) }}
    </span>
  </span>
</template>

<style scoped>
.until {
  display: block;
}
</style>
