import { sum } from '../numbers'
import type { Calendar } from './calendar'
import { nextQuarter } from './moons'
import type { DayRule, RuleOf } from './repeat-rule'
import { type Month, weekdayIn } from './year'

type MonthRule = Exclude<DayRule, { kind: 'moon' }>

/** A rule that no day meets in this many months is taken never to be met. */
const MONTHS_SEARCHED = 24_000

/** The first day number from `first` to `last` that meets the rule. */
export function nextMatchingDay(
  rule: DayRule,
  first: number,
  last: number,
  calendar: Calendar,
): number | undefined {
  if (rule.kind === 'moon') return nextMoonDay(rule, first, last, calendar)
  if (!canMatch(rule, calendar)) return undefined
  for (let from = first, tried = 0; from <= last && tried < MONTHS_SEARCHED; tried++) {
    const month = calendar.monthHolding(from)
    const day = dayIn(month, rule, from - month.firstDay + 1)
    if (day !== undefined) return month.firstDay + day - 1
    from = month.firstDay + month.days
  }
  return undefined
}

/** Rules out, without a search, a rule that names what the calendar does not have. */
export function canMatch(rule: MonthRule, { definition }: Calendar): boolean {
  return definition.months.some((month, index) => {
    const leapDays = month.leapDays ?? []
    if (rule.kind !== 'weekdays' && !isNamed(rule.month, index, month.festival)) return false
    if (rule.kind === 'date') return rule.day <= month.days + sum(leapDays.map(({ days }) => days))
    const added = leapDays.filter((leap) => leap.addsWeekday).length
    const least = rule.kind === 'weekdays' ? Math.min(...rule.weekdays) : rule.weekday
    return !month.outsideWeek && least < (month.weekdays ?? definition.week.days).length + added
  })
}

function isNamed(named: number | undefined, index: number, festival?: boolean): boolean {
  return named === undefined ? !festival : named === index
}

function dayIn(month: Month, rule: MonthRule, from: number): number | undefined {
  if (rule.kind === 'weekdays') return nextWeekday(month, rule.weekdays, from)
  if (!isNamed(rule.month, month.index, month.festival)) return undefined
  const day = rule.kind === 'date' ? rule.day : nthWeekday(month, rule)
  return day !== undefined && day >= from && day <= month.days ? day : undefined
}

function nextWeekday(month: Month, weekdays: number[], from: number): number | undefined {
  for (let day = from; day <= month.days; day++) {
    if (weekdays.includes(weekdayIn(month, day) ?? -1)) return day
  }
  return undefined
}

function nthWeekday(month: Month, { nth, weekday }: RuleOf<'nth-weekday'>): number | undefined {
  if (nth !== 'last' && (nth - 1) * month.weekdays.length >= month.days) return undefined
  const days: number[] = []
  for (let day = 1; day <= month.days; day++) if (weekdayIn(month, day) === weekday) days.push(day)
  return days.at(nth === 'last' ? -1 : nth - 1)
}

function nextMoonDay(
  rule: RuleOf<'moon'>,
  first: number,
  last: number,
  calendar: Calendar,
): number | undefined {
  const moon = calendar.definition.moons[rule.moon]
  if (!moon) return undefined
  const target = nextQuarter(moon, rule.phase, calendar.moonDay(moon, first - 1) + 1)
  // A moon gains at most a day in a day, so a jump by what is missing never overshoots.
  for (let day = first, tried = 0; day <= last && tried < MONTHS_SEARCHED; tried++) {
    const missing = target - calendar.moonDay(moon, day)
    if (missing <= 0) return day
    day += missing
  }
  return undefined
}
