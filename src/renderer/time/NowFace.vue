<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import { runCommand } from '@renderer/stores/commands'
import { formatClock, formatDate } from '@shared/calendar/time-text'
import { computed } from 'vue'
import MoonIcon from './MoonIcon.vue'
import { useSchedulerStore } from './scheduler'

const MOST_MOONS = 4
const campaign = useCampaign()
const scheduler = useSchedulerStore()

const face = computed(() => {
  const { now, calendar } = campaign.value
  const date = [calendar.weekdayAt(now), formatDate(now, calendar)].filter(Boolean).join(', ')
  const moons = calendar.moonsAt(now).slice(0, MOST_MOONS)
  return { clock: formatClock(now, calendar), date, moons }
})
</script>

<template>
  <button
    class="face item"
    :title="`${face.date}. Open the calendar`"
    @click="runCommand('calendar-edit')"
  >
    <span class="row">
      <span v-if="scheduler.rate === undefined" class="tag accent">Now</span>
      <span v-else class="tag warning">Now · live</span>
      <span class="clock">{{ face.clock }}</span>
      <span class="moons">
        <MoonIcon v-for="(phase, index) in face.moons" :key="index" :phase />
      </span>
    </span>
    <span class="date muted">{{ face.date }}</span>
  </button>
</template>

<style scoped>
.face {
  flex-direction: column;
  align-items: stretch;
  justify-content: center;
  gap: 0;
}

.tag {
  font-weight: 600;
}

.clock {
  font-size: var(--text-title);
  font-weight: 600;
  letter-spacing: -0.01em;
}

.moons {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
}

.date {
  display: -webkit-box;
  overflow: hidden;
  line-height: 1.25;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

@media (max-width: 1080px) {
  .face {
    padding-block: 0;
  }

  .row {
    flex-wrap: wrap;
    row-gap: 0;
  }

  .clock {
    font-size: var(--text-large);
  }

  .date {
    font-size: var(--text-small);
  }
}

@media (max-width: 800px) {
  .moons {
    display: none;
  }
}
</style>
