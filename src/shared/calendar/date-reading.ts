import type { Moment } from '../campaign/fields'
import { Refusal } from '../refusal'
import { type Calendar, withinReach } from './calendar'
import { namesOf } from './names'
import type { CalendarDate, EraDefinition } from './parts'
import { plain } from './typed-text'

const DAY = String.raw`(?:the )?(?<day>\d+)(?:st|nd|rd|th)?`
const MONTH = String.raw`(?<month>.+?)`
const YEAR = String.raw`(?:,? |[,./-])(?<year>-?\d+)`
const forms = (...sources: string[]): RegExp[] => sources.map((form) => new RegExp(`^${form}$`))

const WITH_YEAR = forms(
  `(?:day )?${DAY}[ ./-]${MONTH}${YEAR}`,
  `${MONTH}[ ./-]${DAY}${YEAR}`,
  String.raw`(?<day>\d+)(?<month>\D+?)(?<year>\d+)`,
  `${MONTH}${YEAR}`,
  `(?:day )?${DAY} ${MONTH},? year${YEAR}`,
)
const WITHOUT_YEAR = forms(`${DAY}[ ./-]${MONTH}`, `${MONTH} ${DAY}`, MONTH)

/** The start of the day that plain text names, or undefined where it is no kind of date. */
export function readDay(text: string, calendar: Calendar, reference?: Moment): Moment | undefined {
  const { day } = calendar.seconds
  const count = /^(?:day|d) ?(-?\d+(?:,\d{3})*)$/.exec(text)?.[1]?.replaceAll(',', '')
  if (count) return withinReach((Number(count) - 1) * day)
  const offset = ['yesterday', 'today', 'tomorrow'].indexOf(text) - 1
  if (offset >= -1 && reference !== undefined) return calendar.startOfDay(reference) + offset * day
  const date = readNumbers(text, calendar) ?? readWords(text, calendar, reference)
  if (date) return calendar.momentOf(date)
  const [, weekday = '', rest = ''] = /^([^ ,]+),? (.+)$/.exec(text) ?? []
  if (namesOf(calendar).weekdays.find(weekday) === undefined) return undefined
  const named = readNumbers(rest, calendar) ?? readWords(rest, calendar, reference)
  return named && calendar.momentOf(named)
}

/** A day and month with no year, as in “3 March”, or a festival of one day. */
export function readDayOfYear(
  text: string,
  calendar: Calendar,
): Omit<CalendarDate, 'year'> | undefined {
  return firstReading(WITHOUT_YEAR, text, calendar)
}

function readNumbers(text: string, calendar: Calendar): CalendarDate | undefined {
  const [, first = '', mark, second, third = ''] =
    /^(-?\d+)([-/.]) ?(\d+)\2 ?(\d+)$/.exec(text) ?? []
  if (!mark) return undefined
  const [a, b, c] = [Number(first), Number(second), Number(third)]
  const exists = (date: CalendarDate): boolean => !calendar.years.faultIn(date)
  const yearFirst = { year: a, month: b - 1, day: c }
  if (first.length > 2 || a < 0) return yearFirst
  if (mark === '-' && (third.length < 3 || exists(yearFirst))) return yearFirst
  const dayFirst = { year: c, month: b - 1, day: a }
  const monthFirst = { year: c, month: a - 1, day: b }
  if (third.length < 3 || (a !== b && exists(dayFirst) && exists(monthFirst))) {
    const doubt =
      third.length < 3 ? 'which number is the year' : 'whether the day or month is first'
    throw new Refusal(
      `“${text}” is ambiguous: it does not show ${doubt}. Name the month, or write year-month-day.`,
    )
  }
  return exists(monthFirst) ? monthFirst : dayFirst
}

function readWords(text: string, calendar: Calendar, reference?: Moment): CalendarDate | undefined {
  for (const [label, era] of eraLabels(calendar)) {
    if (!text.endsWith(label)) continue
    const date = readWithYear(text.slice(0, -label.length).trim(), calendar)
    if (date) return inEra(date, era, calendar)
  }
  const date = readWithYear(text, calendar)
  if (date) return date
  const partial = readDayOfYear(text, calendar)
  if (!partial) return undefined
  if (reference !== undefined && partial.day < 100) {
    return { ...partial, year: calendar.dateAt(reference).year }
  }
  throw new Refusal(`“${text}” needs a day, a month and a year.`)
}

function inEra(written: CalendarDate, era: EraDefinition, calendar: Calendar): CalendarDate {
  const date = { ...written, year: calendar.yearOfEra(era, written.year) }
  if (calendar.eraAt(calendar.momentOf(date))?.name === era.name) return date
  throw new Refusal(`That date lies outside ${era.name}. Check the year, or leave out the era.`)
}

function readWithYear(text: string, calendar: Calendar): CalendarDate | undefined {
  const date = firstReading(WITH_YEAR, text, calendar)
  if (!date || date.day < 100 || !calendar.years.faultIn(date)) return date
  const yearFirst = { ...date, year: date.day, day: date.year }
  return calendar.years.faultIn(yearFirst) ? date : yearFirst
}

/** A name that fits several months is refused only where no other form reads the text. */
function firstReading(
  patterns: RegExp[],
  text: string,
  calendar: Calendar,
): CalendarDate | undefined {
  let doubt: unknown
  for (const pattern of patterns) {
    const { year, month: name = '', day } = pattern.exec(text)?.groups ?? {}
    try {
      const month = namesOf(calendar).months.find(name)
      if (month === undefined) continue
      if (day === undefined && (calendar.definition.months[month]?.days ?? 0) > 1) continue
      return { year: Number(year), month, day: Number(day ?? 1) }
    } catch (refusal) {
      doubt ??= refusal
    }
  }
  if (doubt) throw doubt
  return undefined
}

/** Longest first, so that “BCE” is not read as “CE”, and an era's usual label before its others. */
function eraLabels({ definition: { eras } }: Calendar): [string, EraDefinition][] {
  const initials = (name: string): string => name.replace(/(\S)\S* ?/g, '$1')
  const spellings = [
    (era: EraDefinition) => era.abbreviation ?? era.name,
    (era: EraDefinition) => era.name,
    (era: EraDefinition) => initials(era.name),
  ]
  return spellings
    .flatMap((spell) => eras.map((era): [string, EraDefinition] => [plain(spell(era)), era]))
    .sort(([a], [b]) => b.length - a.length)
}
