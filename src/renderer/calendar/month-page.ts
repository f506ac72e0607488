import { nextOccurrence } from '@shared/calendar/repeat'
import type { MoonPhase } from '@shared/calendar/moons'
import { type Month, weekdayIn } from '@shared/calendar/year'
import type { Campaign } from '@shared/campaign/campaign'
import type { Moment } from '@shared/campaign/fields'
import { firstOccurrences, type Occurrence } from '@shared/campaign/occurrences'

/** A longer month is turned a page at a time. */
const DAYS_TO_A_PAGE = 120

export interface Day {
  dayNumber: number
  day: number
  at: Moment
  /** Nothing for a day outside the week. */
  weekday: number | undefined
  leapName: string | undefined
  moons: MoonPhase[]
  /** A recurring event stands once in a day. */
  events: Occurrence[]
}

export interface MonthPage {
  month: Month
  firstDay: number
  days: Day[]
}

export function monthPage(campaign: Campaign, dayNumber: number): MonthPage {
  const { calendar } = campaign
  const month = calendar.monthHolding(dayNumber)
  const before = Math.floor((dayNumber - month.firstDay) / DAYS_TO_A_PAGE) * DAYS_TO_A_PAGE
  const firstDay = month.firstDay + before
  const length = Math.min(DAYS_TO_A_PAGE, month.days - before)
  const days = Array.from({ length }, (_, index): Day => {
    const day = before + index + 1
    const at = calendar.startOfDayNumber(firstDay + index)
    const leap = month.leapDays.find((leap) => day >= leap.day && day < leap.day + leap.days)
    return {
      dayNumber: firstDay + index,
      day,
      at,
      weekday: weekdayIn(month, day),
      leapName: leap?.name,
      moons: calendar.moonsAt(at),
      events: [],
    }
  })

  const from = calendar.startOfDayNumber(firstDay)
  const to = calendar.startOfDayNumber(firstDay + length) - 1
  for (const { event, at: first } of firstOccurrences(campaign, from - 1, to)) {
    for (let at: Moment | undefined = first; at !== undefined && at <= to;) {
      const day = calendar.dayNumberAt(at)
      days[day - firstDay]?.events.push({ event, at })
      const tomorrow = calendar.startOfDayNumber(day + 1)
      at = event.repeat && nextOccurrence(event.at, event.repeat, tomorrow, calendar)
    }
  }
  for (const { events } of days) events.sort((a, b) => a.at - b.at)
  return { month, firstDay, days }
}

export function titleOf({ event }: Occurrence): string {
  return event.kind === 'note' ? event.what : ''
}
