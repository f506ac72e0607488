import type { Calendar } from '../calendar'
import { CALENDAR_LIMITS } from '../parts'
import type { RepeatRule } from '../repeat-rule'
import { once, type Timings, TOO_INVOLVED } from './foreign'

/** What a recurring event asks of a day. Whatever is left out may be anything. */
export interface Pattern {
  firstYear?: number
  lastYear?: number
  firstDay?: number
  lastDay?: number
  month?: number
  day?: number
  weekday?: number
  nth?: number
  /** A rule that cannot be narrowed by month, day or weekday. */
  rule?: RepeatRule
  /** A day on which an interval falls. */
  anchor?: number
}

function timingsOf(pattern: Pattern, calendar: Calendar): Timings {
  const { firstYear, lastYear, month, day, anchor } = pattern
  const rule = ruleOf(pattern)
  const bounds = [firstYear ?? 0, lastYear ?? 0]
  if (!rule || !bounds.every((year) => Math.abs(year) <= CALENDAR_LIMITS.year)) return TOO_INVOLVED
  const isOneYear = firstYear !== undefined && firstYear === lastYear
  if (isOneYear && month !== undefined && day !== undefined) {
    return once(calendar, { year: firstYear, month, day })
  }
  const opening =
    firstYear === undefined ? undefined : calendar.years.numbered(Math.ceil(firstYear))
  const closing = lastYear === undefined ? undefined : calendar.years.numbered(Math.floor(lastYear))
  let firstDay = tighter(Math.max, pattern.firstDay, opening?.firstDay)
  const lastDay = tighter(Math.min, pattern.lastDay, closing && closing.firstDay + closing.days - 1)
  if (rule.kind === 'interval' && anchor !== undefined) {
    const days = rule.seconds / calendar.seconds.day
    firstDay = anchor + Math.ceil(((firstDay ?? anchor) - anchor) / days) * days
  }
  return [{ firstDay, lastDay, rule }]
}

/** One that cannot be followed spoils them all, since half an event would mislead. */
export function allTimings(patterns: Pattern[], calendar: Calendar): Timings {
  const each = patterns.map((pattern) => timingsOf(pattern, calendar))
  const fault = each.find((timings) => typeof timings === 'string')
  return fault ?? each.flatMap((timings) => (typeof timings === 'string' ? [] : timings))
}

function tighter(pick: typeof Math.max, a?: number, b?: number): number | undefined {
  return a === undefined || b === undefined ? (a ?? b) : pick(a, b)
}

function ruleOf({ month, day, weekday, nth, rule }: Pattern): RepeatRule | undefined {
  const inMonth = month === undefined ? {} : { month }
  const given = (...values: unknown[]): boolean => values.some((value) => value !== undefined)
  if (rule) return given(month, day, weekday, nth) ? undefined : rule
  if (day !== undefined) return given(weekday, nth) ? undefined : { kind: 'date', day, ...inMonth }
  if (weekday === undefined) return undefined
  if (nth !== undefined) return { kind: 'nth-weekday', nth, weekday, ...inMonth }
  return given(month) ? undefined : { kind: 'weekdays', weekdays: [weekday] }
}
