import { CALENDAR_LIMITS, type LeapDay, type MonthDefinition } from '../parts'
import { everyYears } from '../year-rule'
import { checkCount, hasItems, list, type Loose, nameOr, numeric, record, records } from './loose'

/** Names, or objects that have one. */
export function readWeekdays(value: unknown): string[] {
  checkCount(list(value).length, CALENDAR_LIMITS.weekdays, 'weekdays')
  return list(value).map((day, index) => nameOr(record(day).name ?? day, `Weekday ${index + 1}`))
}

/** Months and leap days as Fantasy-Calendar and Calendarium both store them. */
export function readTimespans(
  timespans: unknown,
  leapDays: unknown,
  readLeapDay: (leap: Loose, month: MonthDefinition) => LeapDay | undefined,
): { months: MonthDefinition[]; leftOut: string[] } {
  const months = records(timespans, CALENDAR_LIMITS.months, 'months').map(readMonth)
  const leftOut: string[] = []
  for (const leap of records(leapDays, CALENDAR_LIMITS.leapDays, 'leap days')) {
    const name = nameOr(leap.name, 'Leap day')
    const month = months[numeric(leap.timespan)]
    const leapDay = month && readLeapDay(leap, month)
    if (month && leapDay) month.leapDays = [...(month.leapDays ?? []), { name, ...leapDay }]
    else leftOut.push(`the leap day “${name}”, which has no month or no interval`)
  }
  return { months, leftOut }
}

function readMonth(span: Loose, index: number): MonthDefinition {
  const interval = numeric(span.interval, 1)
  const abbreviation = nameOr(span.short, '')
  return {
    name: nameOr(span.name, `Month ${index + 1}`),
    ...(abbreviation && { abbreviation }),
    days: numeric(span.length),
    ...(span.type === 'intercalary' && { festival: true, outsideWeek: true }),
    ...(interval !== 1 && { years: [everyYears(interval, numeric(span.offset, 0))] }),
    ...(hasItems(span.week) && { weekdays: readWeekdays(span.week) }),
  }
}
