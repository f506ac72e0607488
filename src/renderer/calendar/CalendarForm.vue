<script setup lang="ts">
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiNumber from '@renderer/ui/UiNumber.vue'
import UiSegmented from '@renderer/ui/UiSegmented.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import UiText from '@renderer/ui/UiText.vue'
import { type Choice, positionsOf } from '@renderer/ui/choice'
import type { CalendarDefinition } from '@shared/calendar/definition'
import { storeToRefs } from 'pinia'
import DateFields from './DateFields.vue'
import ErasSection from './ErasSection.vue'
import MonthsSection from './MonthsSection.vue'
import MoonsSection from './MoonsSection.vue'
import NamesField from './NamesField.vue'
import { useCalendarDraft } from './draft'

const { draft } = storeToRefs(useCalendarDraft())

const SHOWS: Choice<CalendarDefinition['shows']>[] = [
  { value: 'dates', label: 'Show dates' },
  { value: 'day-numbers', label: 'Count days: Day 1, Day 2' },
]
const RESTARTS: Choice<CalendarDefinition['week']['restarts']>[] = [
  { value: 'never', label: 'Runs on' },
  { value: 'each-month', label: 'Restarts each month' },
  { value: 'each-year', label: 'Restarts each year' },
]
</script>

<template>
  <section class="card stack" aria-label="Today">
    <h2>Today’s date</h2>
    <DateFields
      v-model="draft.start"
      label="Today’s date"
      path="calendar.start"
      @change="draft.shows = 'dates'"
    />
    <UiSegmented v-model="draft.shows" label="How times read" :choices="SHOWS" />
  </section>
  <section class="card stack" aria-label="Year">
    <h2>The year</h2>
    <UiText v-model="draft.name" label="Calendar’s name" name="calendar.name" />
    <MonthsSection />
    <UiCheck v-model="draft.yearZero" label="There is a year 0" />
  </section>
  <section class="card stack" aria-label="Week and day">
    <h2>The week and the day</h2>
    <NamesField
      label="Weekdays"
      name="week.days"
      hint="With commas between them."
      :model-value="draft.week.days"
      @update:model-value="draft.week.days = $event ?? []"
    />
    <div class="columns">
      <UiSelect v-model="draft.week.restarts" label="The week" :choices="RESTARTS" />
      <UiSelect
        v-model="draft.week.first"
        :label="draft.week.restarts === 'never' ? 'Year 1 starts on' : 'It restarts on'"
        name="week.first"
        :choices="positionsOf(draft.week.days)"
      />
    </div>
    <div class="columns">
      <UiNumber v-model="draft.clock.hoursPerDay" label="Hours per day" name="hoursPerDay" />
      <UiNumber
        v-model="draft.clock.minutesPerHour"
        label="Minutes per hour"
        name="minutesPerHour"
      />
      <UiNumber
        v-model="draft.clock.secondsPerMinute"
        label="Seconds per minute"
        name="secondsPerMinute"
      />
    </div>
  </section>
  <section class="card stack" aria-label="Moons">
    <h2>Moons</h2>
    <MoonsSection />
  </section>
  <section class="card stack" aria-label="Eras">
    <h2>Eras</h2>
    <ErasSection />
  </section>
</template>
