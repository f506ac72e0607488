import { clamp } from '../../numbers'
import { accept, Refusal } from '../../refusal'
import { nameKey } from '../../words'
import { Calendar } from '../calendar'
import { type CalendarDefinition, calendarSchema } from '../definition'
import { CALENDAR_LIMITS, type CalendarDate, type EraDefinition } from '../parts'
import type { RepeatRule } from '../repeat-rule'
import { modulo } from '../year-rule'
import type { Loose } from './loose'

export const MOST_NOTES = 20_000
export const MOST_CALENDARS = 100

/** In day numbers. With no rule it happens once, on `firstDay`. */
export interface Timing {
  firstDay?: number
  lastDay?: number
  /** From midnight. */
  seconds?: number
  rule?: RepeatRule
}

/** Why an event is left out, in words that follow its name. */
export const UNDATED = 'with no date'
export const NO_SUCH_DATE = 'on a date that the calendar does not have'
export const TOO_INVOLVED = 'recurring by rules that Afterglow cannot follow'
export type Timings = Timing[] | typeof UNDATED | typeof NO_SUCH_DATE | typeof TOO_INVOLVED

export interface ForeignNote {
  title: string
  text: string
  /** How long it lasts. */
  days?: number
  timings: Timings
}

export interface ForeignCalendar {
  /** Its `start` is still to be set. */
  definition: CalendarDefinition
  today?: CalendarDate
  /** From midnight. */
  seconds?: number
  notes: ForeignNote[]
  /** Things that follow the words “Left out:”, or false where the file has none of them. */
  leftOut: (string | false)[]
}

export interface Format {
  name: string
  recognises: (file: Loose) => boolean
  read: (file: Loose) => ForeignCalendar
}

type Basics = Pick<CalendarDefinition, 'name' | 'yearZero' | 'months' | 'week' | 'clock'>

/** A calendar with no moons or eras yet, by which the file's own dates can be counted. */
export function draftCalendar(basics: Basics): Calendar {
  const month = basics.months.findIndex(({ days, years }) => days > 0 && !years)
  const start = { year: 1, month: Math.max(0, month), day: 1 }
  return checkedCalendar({ ...basics, shows: 'dates', start, moons: [], eras: [] })
}

/** There is no form to show a fault beside, so the message says which month, moon or era has it. */
export function checkedCalendar(definition: CalendarDefinition): Calendar {
  try {
    return new Calendar(accept(calendarSchema, definition))
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    const [part, index] = error.field?.split('.') ?? []
    const isListed = part === 'months' || part === 'moons' || part === 'eras'
    const name = isListed ? definition[part][Number(index)]?.name : undefined
    const where = name ? `, at “${name}”` : ''
    throw new Refusal(`The file’s calendar cannot be used${where}. ${error.message}`, error.field)
  }
}

/** The week of a calendar that runs on, set so that this year starts on this weekday. */
export function weekAnchoredAt(
  calendar: Calendar,
  year: number,
  weekday: number,
): CalendarDefinition['week'] {
  const { week } = calendar.definition
  if (week.restarts !== 'never') return week
  const before = calendar.monthsOf(year)[0]?.weekdaysBefore ?? 0
  return { ...week, first: modulo(weekday - before, week.days.length) }
}

export function dayOf(calendar: Calendar, date: CalendarDate): number | undefined {
  const isInRange = Math.abs(date.year) <= CALENDAR_LIMITS.year
  return isInRange && !calendar.years.faultIn(date) ? calendar.dayNumberOf(date) : undefined
}

export function once(calendar: Calendar, date: CalendarDate): Timings {
  const firstDay = dayOf(calendar, date)
  return firstDay === undefined ? NO_SUCH_DATE : [{ firstDay }]
}

/** The closest date that exists. Undefined where the file gives no usable year. */
export function nearestDate(calendar: Calendar, date: CalendarDate): CalendarDate | undefined {
  if (!Number.isInteger(date.year) || Math.abs(date.year) > CALENDAR_LIMITS.year) return undefined
  const { year, months } = calendar.years.numbered(date.year || +!calendar.definition.yearZero)
  const month = months.find(({ index }) => index >= (date.month || 0)) ?? months.at(-1)
  return month && { year, month: month.index, day: clamp(Math.floor(date.day) || 1, 1, month.days) }
}

/** Takes eras as another tool allows them: alike in name, or on dates that do not exist. */
export function withEras(calendar: Calendar, given: EraDefinition[]): Calendar {
  const { definition } = calendar
  const eras: EraDefinition[] = []
  for (const [index, { start: date, ...era }] of given.entries()) {
    const start = date && nearestDate(calendar, date)
    if (!start && eras.some((other) => !other.start)) continue
    const isTaken = eras.some(({ name }) => nameKey(name) === nameKey(era.name))
    const name = isTaken ? `${era.name.slice(0, 100)} (${index + 1})` : era.name
    eras.push(start ? { ...era, name, start } : { name })
  }
  const opening = eras.find((era) => !era.start)
  const firstYear = Math.min(...eras.map((era) => era.start?.year ?? Infinity))
  if (opening && firstYear === 1 && !definition.yearZero) opening.numbering = 'countdown'
  return checkedCalendar({ ...definition, eras })
}

/** Leaves out the moons that a file has only half filled in. */
export function usableMoons<Moon extends { name: string; cycle: number }>(
  moons: Moon[],
): { moons: Moon[]; leftOut: string[] } {
  const unusable = moons.filter(({ cycle }) => !(cycle > 0))
  return {
    moons: moons.filter(({ cycle }) => cycle > 0),
    leftOut: unusable.map(({ name }) => `the moon “${name}”, which has no cycle`),
  }
}

export function otherCalendars(count: number): string | false {
  return count > 1 && 'the file’s other calendars (export one alone to import it)'
}
