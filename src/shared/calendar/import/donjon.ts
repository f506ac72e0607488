import { sum } from '../../numbers'
import { Refusal } from '../../refusal'
import type { Calendar } from '../calendar'
import { CALENDAR_LIMITS } from '../parts'
import { EARTH_CLOCK } from '../presets'
import {
  draftCalendar,
  type ForeignCalendar,
  type ForeignNote,
  type Format,
  MOST_NOTES,
  nearestDate,
  once,
  usableMoons,
  weekAnchoredAt,
} from './foreign'
import {
  checkCount,
  flag,
  isBlank,
  list,
  type Loose,
  nameOr,
  numeric,
  record,
  text,
  textOfHtml,
} from './loose'

const LONGEST_TITLE = 80

export const donjon: Format = {
  name: 'donjon',
  recognises: (file) => !isBlank(file.year_len) && !isBlank(file.month_len),
  read,
}

function read(file: Loose): ForeignCalendar {
  const months = itemsOf(file.n_months, file.months, 'Month', CALENDAR_LIMITS.months).map(
    ({ name, lookUp }) => ({ name, days: numeric(lookUp(file.month_len), 0) }),
  )
  const spare = numeric(file.year_len) - sum(months.map(({ days }) => days))
  const last = months.at(-1)
  if (last && spare > 0) last.days += spare
  const weekdays = itemsOf(file.week_len, file.weekdays, 'Weekday', CALENDAR_LIMITS.weekdays)
  const draft = draftCalendar({
    name: 'Imported calendar',
    yearZero: true,
    months,
    week: { days: weekdays.map(({ name }) => name), restarts: 'never', first: 0 },
    clock: EARTH_CLOCK,
  })
  const today = nearestDate(draft, { year: numeric(file.year, 1), month: 0, day: 1 })
  if (!today) throw new Refusal('The file’s “year” is not a year.', 'year')
  const firstWeekday = numeric(file.first_day, 0)
  const { moons, leftOut } = usableMoons(
    itemsOf(file.n_moons, file.moons, 'Moon', CALENDAR_LIMITS.moons).map(({ name, lookUp }) => ({
      name,
      cycle: numeric(lookUp(file.lunar_cyc)),
      // donjon counts from year 0, and adds the stored year's first weekday.
      shift: numeric(lookUp(file.lunar_shf), 0) - draft.daysInYear(0) - firstWeekday,
      steps: 8,
      rounding: 'down' as const,
    })),
  )
  const week = weekAnchoredAt(draft, today.year, firstWeekday)
  return {
    definition: { ...draft.definition, week, moons },
    today,
    notes: readNotes(file.notes, draft),
    leftOut: [
      ...leftOut,
      flag(file.events) && 'random events in the sky',
      spare < 0 && 'the year’s stated length, which is shorter than its months',
    ],
  }
}

/** The count is trusted over the names. Each item's figures are kept by name, or else by index. */
function itemsOf(
  count: unknown,
  names: unknown,
  noun: string,
  most: number,
): { name: string; lookUp: (figures: unknown) => unknown }[] {
  const given = list(names)
  const length = numeric(count, given.length)
  checkCount(length, most, `${noun.toLowerCase()}s`)
  return Array.from({ length }, (_, index) => ({
    name: nameOr(given[index], `${noun} ${index + 1}`),
    lookUp: (figures) => {
      const keys = [text(given[index]), String(index), `${noun} ${index + 1}`]
      const key = keys.find((each) => each && Object.hasOwn(record(figures), each))
      return key && record(figures)[key]
    },
  }))
}

function readNotes(notes: unknown, calendar: Calendar): ForeignNote[] {
  const entries = Object.entries(record(notes))
  checkCount(entries.length, MOST_NOTES, 'notes')
  return entries.flatMap(([key, value]) => {
    const whole = textOfHtml(value)
    if (!whole) return []
    const [, year, month, day] = /^(-?\d+)-(\d+)-(\d+)$/.exec(key) ?? []
    const date = { year: Number(year), month: Number(month) - 1, day: Number(day) }
    const [line = ''] = whole.split('\n', 1)
    const title = line.length > LONGEST_TITLE ? `${line.slice(0, LONGEST_TITLE).trim()}…` : line
    return [{ title, text: title === whole ? '' : whole, timings: once(calendar, date) }]
  })
}
