import type { Moment } from '../campaign/fields'
import { Refusal } from '../refusal'
import { type Calendar, withinReach } from './calendar'
import { readDay } from './date-reading'
import { secondsToPart, splitPartOfDay } from './day-parts'
import { parseDuration } from './duration-text'
import { namesOf } from './names'
import { typedText } from './typed-text'

const EXAMPLES = 'such as Day 3 14:05, 15 March 1492 14:05 or 1492-3-15'
const RELATIVE = /^(?:(?:in |(?:now ?)?\+ ?)(?<on>.+)|(?:now ?)?- ?(?<back>.+)|(?<ago>.+) ago)$/
const CLOCK_FIRST = /^(\d+:[\d:]+(?: ?[ap]m)?),? (?:on )?(?![ap]\.?m\b)(.+)$/
const CLOCK = new RegExp(
  String.raw`(?:^|,? (?:at |- )?|,|(?<=\d)t)(?<clock>noon|midday|midnight|` +
    String.raw`(?<hour>\d{1,3})(?:[:.](?<minute>\d{1,3})(?::(?<second>\d{1,3})(?:[.,]\d+)?)?)?` +
    String.raw`(?: ?(?<half>[ap])\.?m\.?|z)?)$`,
)

/** With a `reference`, also reads times relative to it: `now`, `20m ago`, `14:05`, `last night`. */
export function parseTime(text: string, calendar: Calendar, reference?: Moment): Moment {
  const typed = typedText(text, `Enter a time, ${EXAMPLES}.`)
  const moment =
    readDayAndClock(typed.replace(CLOCK_FIRST, '$2 $1'), calendar, reference) ??
    readPartOfDay(typed, calendar, reference) ??
    readRelative(typed, calendar, reference)
  if (moment !== undefined) return withinReach(moment)
  const examples = reference === undefined ? EXAMPLES : timeExamples(calendar, reference)
  if (/^[\d.,]+$/.test(typed)) {
    throw new Refusal(`“${typed}” is only a number. Enter a time, ${examples}.`)
  }
  throw new Refusal(`“${text.trim()}” is not a time in this calendar. Enter one ${examples}.`)
}

/** For the time that was read from `text`, as the end of something: a date alone takes in its day. */
export function asEnd(moment: Moment, text: string, calendar: Calendar, reference: Moment): Moment {
  const isDateAlone =
    moment === calendar.startOfDay(moment) &&
    readDay(typedText(text, ''), calendar, reference) === moment
  return isDateAlone ? withinReach(moment + calendar.seconds.day - 1) : moment
}

/** Ways to type a time near a moment, each of which this calendar can read. */
export function timeExamples(calendar: Calendar, near: Moment): string {
  const clock = formatClock(calendar.startOfMinute(near), calendar)
  return `such as ${clock}, yesterday ${clock}, 20m ago or ${formatDate(near, calendar)} ${clock}`
}

/** The date as the campaign shows dates, and the clock. It reads back as the same moment. */
export function formatMoment(moment: Moment, calendar: Calendar): string {
  return `${formatDate(moment, calendar)} ${formatClock(moment, calendar)}`
}

export function formatDate(moment: Moment, calendar: Calendar): string {
  if (calendar.definition.shows === 'day-numbers') return formatDay(moment, calendar)
  const { year, month, day } = calendar.dateAt(moment)
  const name = namesOf(calendar).months.written(month)
  if (!name) return `${year}-${month + 1}-${day}`
  const yearText = formatYear(moment, calendar)
  const { festival, days, leapDays } = calendar.definition.months[month] ?? {}
  const standsAlone = festival && days === 1 && !leapDays?.length && !/\d|^d(ay)?$/i.test(name)
  return standsAlone ? `${name} ${yearText}` : `${day} ${name} ${yearText}`
}

export function formatYear(moment: Moment, calendar: Calendar): string {
  const era = calendar.eraAt(moment)
  const label = era?.abbreviation ?? (era?.numbering && era.name)
  return era && label ? `${era.year} ${label}` : String(calendar.dateAt(moment).year)
}

/** The date without its year. */
export function shortDate(moment: Moment, calendar: Calendar): string {
  if (calendar.definition.shows === 'day-numbers') return formatDate(moment, calendar)
  const { name, days } = calendar.monthHolding(calendar.dayNumberAt(moment))
  const { month, day } = calendar.dateAt(moment)
  const written = namesOf(calendar).months.written(month) ?? name
  return days === 1 ? written : `${day} ${written}`
}

export function formatClock(moment: Moment, calendar: Calendar): string {
  const { hour, minute, second } = calendar.clockAt(moment)
  const parts = second === 0 ? [hour, minute] : [hour, minute, second]
  return parts.map((part) => String(part).padStart(2, '0')).join(':')
}

/** Counts from the campaign's start, so it means the same in any calendar with this clock. */
export function formatDayTime(moment: Moment, calendar: Calendar): string {
  return `${formatDay(moment, calendar)} ${formatClock(moment, calendar)}`
}

function formatDay(moment: Moment, calendar: Calendar): string {
  return `Day ${Math.floor(moment / calendar.seconds.day) + 1}`
}

function readRelative(typed: string, calendar: Calendar, reference?: Moment): Moment | undefined {
  const { on, back, ago } = RELATIVE.exec(typed)?.groups ?? {}
  const duration = on ?? back ?? ago
  if (duration === undefined && typed !== 'now') return undefined
  if (reference === undefined) {
    throw new Refusal(`“${typed}” has no time to count from here. Enter one ${EXAMPLES}.`)
  }
  return reference + (duration ? parseDuration(duration, calendar) * (on ? 1 : -1) : 0)
}

function readDayAndClock(
  typed: string,
  calendar: Calendar,
  reference?: Moment,
): Moment | undefined {
  const match = CLOCK.exec(typed)
  const parts = match?.groups
  if (!parts || (parts.hour && !parts.minute && !parts.half)) {
    return readDay(typed, calendar, reference)
  }
  const date = typed.slice(0, match.index).replace(/^at$/, '')
  if (!date && reference === undefined) {
    throw new Refusal(`“${typed}” needs a day, as in Day 3 ${typed}.`)
  }
  if (endsInEra(typed, date, calendar)) return readDay(typed, calendar, reference)
  const day = readDay(date || 'today', calendar, reference)
  return day === undefined ? readDay(typed, calendar, reference) : day + readClock(parts, calendar)
}

function readPartOfDay(typed: string, calendar: Calendar, reference?: Moment): Moment | undefined {
  const phrase = splitPartOfDay(typed)
  const day = phrase && readDay(phrase.day ?? 'today', calendar, reference)
  if (!phrase || day === undefined) return undefined
  const parts = CLOCK.exec(phrase.clock ?? '')?.groups
  return day + secondsToPart(phrase.part, calendar, parts && readClock(parts, calendar))
}

/** “2 May 12 AM” ends in a year where AM is an era, but “2 May 12 9 AM” ends in an hour. */
function endsInEra(typed: string, date: string, { definition }: Calendar): boolean {
  const half = /^ \d+ ?([ap]m)$/.exec(typed.slice(date.length))?.[1]
  if (!half || !/[^\d ]$/.test(date) || date.endsWith(` ${half}`)) return false
  return definition.eras.some((era) => era.abbreviation?.toLowerCase() === half)
}

function readClock(parts: Partial<Record<string, string>>, calendar: Calendar): number {
  if (!parts.hour) return parts.clock === 'midnight' ? 0 : Math.floor(calendar.seconds.day / 2)
  const { hoursPerDay } = calendar.definition.clock
  const [minute, second] = [Number(parts.minute ?? 0), Number(parts.second ?? 0)]
  let hour = Number(parts.hour)
  if (parts.half) {
    const half = hoursPerDay / 2
    if (!Number.isInteger(half) || hour > half) {
      throw new Refusal(`Leave out am and pm, and give the hour from 0 to ${hoursPerDay - 1}.`)
    }
    hour = (hour % half) + (parts.half === 'p' ? half : 0)
  }
  const isDayEnd = hour === hoursPerDay && minute === 0 && second === 0
  return isDayEnd ? calendar.seconds.day : calendar.secondsOf({ hour, minute, second })
}
