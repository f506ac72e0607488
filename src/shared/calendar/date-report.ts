import type { Campaign } from '../campaign/campaign'
import type { Moment } from '../campaign/fields'
import { Calendar, type ClockTime, withinReach } from './calendar'
import type { MoonPhase } from './moons'
import { formatDayTime, formatMoment } from './time-text'

export interface DateReport extends ClockTime {
  year: number
  month: string
  day: number
  /** Null on a day outside the week. */
  weekday: string | null
  daysInYear: number
  era: { name: string; year: number } | null
  moons: MoonPhase[]
  /** By the calendar, even while the campaign shows day numbers. */
  text: string
  /** As in “Day 3 14:05”. */
  dayTime: string
}

export function dateReport({ calendar }: Pick<Campaign, 'calendar'>, moment: Moment): DateReport {
  const { year, day, hour, minute, second } = calendar.dateAt(withinReach(moment))
  const era = calendar.eraAt(moment)
  return {
    year,
    month: calendar.monthHolding(calendar.dayNumberAt(moment)).name,
    day,
    weekday: calendar.weekdayAt(moment) ?? null,
    daysInYear: calendar.daysInYear(year),
    hour,
    minute,
    second,
    era: era ? { name: era.name, year: era.year } : null,
    moons: calendar.moonsAt(moment),
    text: formatMoment(moment, new Calendar({ ...calendar.definition, shows: 'dates' })),
    dayTime: formatDayTime(moment, calendar),
  }
}
