import { partitionPoint } from '../numbers'
import type { CalendarDefinition, LeapDay, MonthDefinition } from './parts'
import { modulo } from './year-rule'

/** A month as one particular year has it. Days are numbered from the first day of year 1. */
export interface Month {
  /** Its position in the calendar's full list. */
  index: number
  name: string
  festival: boolean
  outsideWeek: boolean
  days: number
  firstDay: number
  /** How many days inside the week there have been before it. */
  weekdaysBefore: number
  weekdays: readonly string[]
  /** The position in `weekdays` of its first day inside the week. */
  firstWeekday: number
  leapDays: readonly PlacedLeapDay[]
}

interface PlacedLeapDay extends LeapDay {
  /** The day of the month that it takes. */
  day: number
}

export interface Year {
  /** As the calendar numbers it. */
  year: number
  days: number
  firstDay: number
  /** Only those that this year has. */
  months: readonly Month[]
}

/** The leap days must be those that the year has. Where the month falls is left to the caller. */
export function shapeMonth(
  definition: MonthDefinition,
  index: number,
  leapDays: readonly LeapDay[],
  week: CalendarDefinition['week'],
): Month {
  const position = (leap: LeapDay): number => Math.min(leap.after ?? Infinity, definition.days)
  const placed: PlacedLeapDay[] = []
  let weekdays = definition.weekdays ?? week.days
  let added = 0
  for (const leap of [...leapDays].sort((a, b) => position(a) - position(b))) {
    placed.push({ ...leap, day: position(leap) + added + 1 })
    added += leap.days
    if (!leap.addsWeekday) continue
    const { name, after } = leap.addsWeekday
    weekdays = [...weekdays.slice(0, after), name, ...weekdays.slice(after)]
  }
  return {
    index,
    name: definition.name,
    festival: definition.festival ?? false,
    outsideWeek: definition.outsideWeek ?? false,
    days: definition.days + added,
    firstDay: 0,
    weekdaysBefore: 0,
    weekdays,
    firstWeekday: 0,
    leapDays: placed,
  }
}

/** How many of a month's first days are inside the week. */
export function weekdaysWithin(month: Month, days: number): number {
  if (month.outsideWeek) return 0
  let count = days
  for (const leap of month.leapDays) {
    if (leap.outsideWeek && leap.day <= days) count -= Math.min(leap.days, days - leap.day + 1)
  }
  return count
}

/** A position in the month's `weekdays`, or undefined for a day outside the week. */
export function weekdayIn(month: Month, day: number): number | undefined {
  const before = weekdaysWithin(month, day - 1)
  if (weekdaysWithin(month, day) === before) return undefined
  return modulo(month.firstWeekday + before, month.weekdays.length)
}

export function monthHolding(year: Year, dayNumber: number): Month {
  const after = partitionPoint(year.months, (month) => month.firstDay <= dayNumber)
  return year.months[after - 1] as Month
}
