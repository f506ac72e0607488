import type { Calendar } from '../../calendar/calendar'
import { formatClock, shortDate } from '../../calendar/time-text'
import type { Moment } from '../../campaign/fields'

export interface Tick {
  at: Moment
  label: string
  /** It starts the next larger unit: a day among hours, a month among days, a year among months. */
  major: boolean
}

/** The least of 1, 2, 5, 10, 20 and so on that is at least `least`. */
function roundCount(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)))
  return ([1, 2, 5].find((lead) => lead * power >= least) ?? 10) * power
}

/** The shortest round length of time that is at least `least`. Below a day, it divides the day. */
export function roundStep(least: number, { seconds }: Calendar): number {
  const { round, minute, hour, day } = seconds
  const steps = [
    ...[1, 2, 5].map((count) => count * round).filter((step) => minute % step === 0),
    ...[1, 2, 5, 10, 15, 20, 30].map((count) => count * minute).filter((step) => hour % step === 0),
    ...[1, 2, 3, 5, 6, 10, 12].map((count) => count * hour).filter((step) => day % step === 0),
  ]
  return steps.find((step) => step >= least) ?? roundCount(least / day) * day
}

export function meanYear(calendar: Calendar): number {
  return calendar.daysInYear(calendar.definition.start.year) * calendar.seconds.day
}

/** Round times from one moment to another, about `gap` seconds apart or more. */
export function ticksBetween(from: Moment, to: Moment, gap: number, calendar: Calendar): Tick[] {
  const step = roundStep(gap, calendar)
  const isEven = step < calendar.seconds.day || calendar.definition.shows === 'day-numbers'
  let ticks: Tick[]
  if (isEven) ticks = evenTicks(from, to, step, calendar)
  else if (gap > meanYear(calendar) / 2) ticks = yearTicks(from, to, gap, calendar)
  else ticks = dateTicks(from, to, step, calendar)
  return ticks.filter(({ at }) => at >= from && at <= to)
}

function evenTicks(from: Moment, to: Moment, step: number, calendar: Calendar): Tick[] {
  const { day } = calendar.seconds
  // Days count from 1, so the round numbers fall a day short of the multiples.
  const shift = step > day ? day : 0
  const ticks: Tick[] = []
  for (let at = Math.floor(from / step) * step - shift; at <= to; at += step) {
    const isMidnight = calendar.startOfDay(at) === at
    const label = (isMidnight ? shortDate : formatClock)(at, calendar)
    ticks.push({ at, label, major: isMidnight && step < day })
  }
  return ticks
}

function yearLabel(at: Moment, calendar: Calendar): string {
  const era = calendar.eraAt(at)
  return era?.abbreviation ? `${era.year} ${era.abbreviation}` : `${calendar.dateAt(at).year}`
}

function ordinalAt(moment: Moment, calendar: Calendar): number {
  return calendar.years.ordinalOf(calendar.dateAt(moment).year)
}

function yearTicks(from: Moment, to: Moment, gap: number, calendar: Calendar): Tick[] {
  const { years } = calendar
  const every = roundCount(gap / meanYear(calendar))
  const last = ordinalAt(to, calendar)
  const ticks: Tick[] = []
  for (let nth = Math.floor(ordinalAt(from, calendar) / every); nth * every <= last; nth++) {
    const at = calendar.startOfDayNumber(years.numbered(years.yearOf(nth * every)).firstDay)
    ticks.push({ at, label: yearLabel(at, calendar), major: false })
  }
  return ticks
}

/** Each year is thinned from its own start, so that its ticks stay put as the view pans. */
function dateTicks(from: Moment, to: Moment, step: number, calendar: Calendar): Tick[] {
  const stride = step / calendar.seconds.day
  const showsDays = stride <= 10
  const room = stride * 0.7
  const ticks: Tick[] = []
  for (let nth = ordinalAt(from, calendar); nth <= ordinalAt(to, calendar); nth++) {
    const year = calendar.years.numbered(calendar.years.yearOf(nth))
    let last = -Infinity
    for (const { name, days, firstDay } of year.months) {
      for (let day = 0; day < days; day += showsDays ? stride : days) {
        const number = firstDay + day
        const isYearStart = number === year.firstDay
        const left = showsDays ? days - day : year.firstDay + year.days - number
        const isTooShort = left < room || (!showsDays && days < Math.min(room, 10))
        if (!isYearStart && (isTooShort || number - last < room)) continue
        last = number
        const at = calendar.startOfDayNumber(number)
        const date = showsDays && days > 1 ? `${day + 1} ${name}` : name
        const label = isYearStart ? `${date} ${yearLabel(at, calendar)}` : date
        ticks.push({ at, label, major: showsDays ? day === 0 : isYearStart })
      }
    }
  }
  return ticks
}
