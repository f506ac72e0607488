import { useCampaignStore } from '@renderer/stores/campaign'
import { Calendar } from '@shared/calendar/calendar'
import { withDateAt } from '@shared/calendar/change'
import { type CalendarDefinition, calendarSchema } from '@shared/calendar/definition'
import type { CalendarDate, MonthDefinition } from '@shared/calendar/parts'
import { defaultCalendar } from '@shared/calendar/presets'
import type { Moment } from '@shared/campaign/fields'
import { accept, Refusal } from '@shared/refusal'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'

const copyOf = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value

export function dateIn(calendar: Calendar, moment: Moment): CalendarDate {
  const { year, month, day } = calendar.dateAt(moment)
  return { year, month, day }
}

/** The calendar being edited. It outlives the editor, so that a look at the map loses no work. */
export const useCalendarDraft = defineStore('calendar-draft', () => {
  const store = useCampaignStore()
  /** Here `start` is today's date, which a GM expects to stay put while the months change. */
  const draft = ref(copyOf(defaultCalendar))
  const untouched = shallowRef('')
  /** The last draft that was possible. */
  const calendar = shallowRef(new Calendar(defaultCalendar))
  const fault = shallowRef<{ message: string; field: string }>()
  const today = computed(() => store.campaign?.calendar.startOfDay(store.campaign.now))
  const isChanged = computed(() => JSON.stringify(draft.value) !== untouched.value)

  function load(definition: CalendarDefinition): void {
    draft.value = copyOf(definition)
  }

  function discard(): void {
    if (!store.campaign) return
    const { calendar: saved, now } = store.campaign
    load({ ...saved.definition, start: dateIn(saved, now) })
    untouched.value = JSON.stringify(draft.value)
  }

  function check(): void {
    try {
      const sound = accept(calendarSchema, copyOf(draft.value))
      const dated = withDateAt(sound, store.campaign?.now ?? 0, sound.start)
      calendar.value = new Calendar(accept(calendarSchema, { ...dated, shows: sound.shows }))
      fault.value = undefined
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      const message = error.message.replace('The date of Day 1', 'Today’s date')
      fault.value = { message, field: `calendar.${error.field}` }
    }
  }

  /** Days that pass before an edit is applied pass in the draft too. */
  function followToday(): void {
    if (!isChanged.value) return discard()
    if (!fault.value) draft.value.start = dateIn(calendar.value, store.campaign?.now ?? 0)
    check()
  }

  /** Dates name a month by its position, which moving or removing another changes. */
  function followMonths(months: MonthDefinition[], before: MonthDefinition[]): void {
    if (!months.some((month) => before.includes(month))) return
    for (const date of [draft.value.start, ...draft.value.eras.map(({ start }) => start)]) {
      if (!date) continue
      const position = months.indexOf(before[date.month] as MonthDefinition)
      date.month = position < 0 ? Math.min(date.month, months.length - 1) : position
    }
  }

  watch([() => store.loads, () => store.changedAt.calendar], discard, { immediate: true })
  watch(today, followToday)
  watch(() => [...draft.value.months], followMonths)
  watch(draft, check, { deep: true, immediate: true })

  return { draft, calendar, fault, isChanged, load, discard }
})
