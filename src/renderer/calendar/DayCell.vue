<script setup lang="ts">
import MoonIcon from '@renderer/time/MoonIcon.vue'
import type { Month } from '@shared/calendar/year'
import { counted } from '@shared/words'
import { computed } from 'vue'
import { type Day, titleOf } from './month-page'

const MOST_MOONS = 2

const { day, month, isToday } = defineProps<{ day: Day; month: Month; isToday: boolean }>()
const chosen = defineModel<number>()

const name = computed(() => day.leapName ?? (day.weekday === undefined ? month.name : undefined))
const spoken = computed(() => {
  const notes = day.events.length > 0 && counted(day.events.length, 'note')
  const weekday = month.weekdays[day.weekday ?? -1]
  return [`${day.day} ${month.name}`, weekday, isToday && 'today', notes].filter(Boolean).join(', ')
})
</script>

<template>
  <label
    class="day small"
    :class="{ today: isToday, outside: day.weekday === undefined }"
    :style="{ gridColumn: day.weekday === undefined ? '1 / -1' : day.weekday + 1 }"
  >
    <input v-model="chosen" type="radio" name="day" :value="day.dayNumber" :aria-label="spoken" />
    <span class="top">
      <span class="number">{{ day.day }}</span>
      <MoonIcon v-for="(phase, index) in day.moons.slice(0, MOST_MOONS)" :key="index" :phase />
    </span>
    <span v-if="name" class="muted truncate">{{ name }}</span>
    <span v-if="day.events[0]" class="note truncate">
      {{ day.events.length > 1 ? counted(day.events.length, 'note') : titleOf(day.events[0]) }}
    </span>
  </label>
</template>

<style scoped>
.day {
  position: relative;
  display: flex;
  flex-direction: column;
  min-height: clamp(42px, 7vh - 8px, 72px);
  padding: 3px var(--space-1);
  overflow: hidden;
  border-radius: 4px;
  background: var(--raised);
}

.day:hover {
  background: var(--hover);
}

.day.outside {
  background: var(--warning-soft);
}

.day.today {
  background: var(--accent-soft);
}

.today .number {
  color: var(--accent);
  font-weight: 700;
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: inherit;
  outline-offset: -2px;
  appearance: none;
  cursor: pointer;
}

input:checked {
  border: 1px solid var(--accent);
}

.top {
  display: flex;
  align-items: center;
}

.number {
  flex: 1;
}

.note {
  color: var(--accent);
  font-size: var(--text-tiny);
}
</style>
