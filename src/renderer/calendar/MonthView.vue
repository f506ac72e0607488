<script setup lang="ts">
import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from '@lucide/vue'
import { useCampaign, useRows } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import { changeCalendar } from '@shared/calendar/change'
import { formatDate, formatYear } from '@shared/calendar/time-text'
import { Campaign } from '@shared/campaign/campaign'
import { counted } from '@shared/words'
import { computed, shallowRef, watch } from 'vue'
import DayCell from './DayCell.vue'
import DayNotes from './DayNotes.vue'
import { useCalendarDraft } from './draft'
import { monthPage } from './month-page'

const campaign = useCampaign()
const events = useRows('events')
const editor = useCalendarDraft()
const notes = computed(() => events.value.filter(({ kind }) => kind === 'note'))
const saved = computed(() => campaign.value.calendar.definition)

/** The campaign's notes as they would fall in the draft, which here always shows dates. */
const preview = computed(() => {
  const copy = new Campaign({ set: { calendar: saved.value }, put: { events: notes.value } })
  copy.apply(changeCalendar(copy, { ...editor.calendar.definition, shows: 'dates' }).patch)
  return copy
})
const calendar = computed(() => preview.value.calendar)
const today = computed(() => calendar.value.dayNumberAt(campaign.value.now))

const chosen = shallowRef(today.value)
// While the date stays what it was, the month being studied stays open.
watch(
  () => formatDate(campaign.value.now, calendar.value),
  () => (chosen.value = today.value),
)
watch(today, (day, before) => (chosen.value += day - before), { flush: 'sync' })

const page = computed(() => monthPage(preview.value, chosen.value))
const day = computed(() => page.value.days[chosen.value - page.value.firstDay])
const year = computed(() => calendar.value.years.holding(chosen.value))
const title = computed(() => {
  const at = calendar.value.startOfDayNumber(chosen.value)
  // “January 1” would read as a day.
  return `${page.value.month.name} ${formatYear(at, calendar.value).replace(/^\d\d?$/, 'of year $&')}`
})

function turnYear(way: 1 | -1): void {
  const { firstDay, days } = year.value
  const { months } = calendar.value.years.holding(way > 0 ? firstDay + days : firstDay - 1)
  const month = months.findLast(({ index }) => index <= page.value.month.index) ?? months[0]
  chosen.value = month?.firstDay ?? chosen.value
}
</script>

<template>
  <section class="card stack" aria-label="Month view">
    <header class="row wrap">
      <div class="grow" aria-live="polite">
        <h2>{{ title }}</h2>
        <p class="small muted">
          {{ counted(page.month.days, 'day') }}, in a year of {{ year.days }}
        </p>
      </div>
      <div class="turns">
        <UiButton look="quiet" :icon="ChevronsLeft" label="Previous year" @click="turnYear(-1)" />
        <UiButton
          look="quiet"
          :icon="ChevronLeft"
          label="Previous month"
          @click="chosen = page.firstDay - 1"
        />
        <UiButton look="quiet" @click="chosen = today">Today</UiButton>
        <UiButton
          look="quiet"
          :icon="ChevronRight"
          label="Next month"
          @click="chosen = page.firstDay + page.days.length"
        />
        <UiButton look="quiet" :icon="ChevronsRight" label="Next year" @click="turnYear(1)" />
      </div>
    </header>
    <div
      class="grid"
      role="radiogroup"
      :aria-label="title"
      :style="{ '--weekdays': page.month.weekdays.length }"
    >
      <template v-if="!page.month.outsideWeek">
        <span
          v-for="(name, index) in page.month.weekdays"
          :key="index"
          class="weekday small muted truncate"
          :title="name"
        >
          {{ name }}
        </span>
      </template>
      <DayCell
        v-for="one in page.days"
        :key="one.day"
        v-model="chosen"
        :day="one"
        :month="page.month"
        :is-today="one.dayNumber === today"
      />
    </div>
    <DayNotes v-if="day" :day :calendar :is-today="chosen === today" />
  </section>
</template>

<style scoped>
.turns {
  display: flex;
}

.grid {
  display: grid;
  grid-template-columns: repeat(var(--weekdays), minmax(40px, 1fr));
  gap: 2px;
  overflow-x: auto;
}

.weekday {
  padding: 0 var(--space-1);
  font-size: var(--text-tiny);
}
</style>
