import type { Calendar } from '../calendar'
import {
  CALENDAR_LIMITS,
  type CalendarDate,
  type EraDefinition,
  type LeapDay,
  type MoonDefinition,
} from '../parts'
import { EARTH_CLOCK } from '../presets'
import { everyYears } from '../year-rule'
import {
  dayOf,
  draftCalendar,
  type ForeignCalendar,
  type ForeignNote,
  type Format,
  MOST_CALENDARS,
  MOST_NOTES,
  once,
  otherCalendars,
  TOO_INVOLVED,
  UNDATED,
  usableMoons,
  weekAnchoredAt,
  withEras,
} from './foreign'
import {
  flag,
  hasItems,
  isBlank,
  type Loose,
  nameOr,
  numeric,
  record,
  records,
  text,
  textOfHtml,
} from './loose'
import { allTimings } from './pattern'
import { readTimespans, readWeekdays } from './timespans'

export const calendarium: Format = {
  name: 'Calendarium',
  recognises: (file) => Array.isArray(record(record(calendarsIn(file)[0]).static).months),
  read,
}

function calendarsIn(file: Loose): unknown[] {
  if (Array.isArray(file)) return file
  return Array.isArray(file.calendars) ? file.calendars : [file]
}

function read(file: Loose): ForeignCalendar {
  const all = records(calendarsIn(file), MOST_CALENDARS, 'calendars')
  const chosen = record(all.find(({ id }) => id === file.defaultCalendar) ?? all[0])
  const data = record(chosen.static)
  const spans = readTimespans(data.months, data.leapDays, readLeapDay)
  const draft = draftCalendar({
    name: nameOr(chosen.name, 'Imported calendar'),
    yearZero: false,
    months: spans.months,
    week: {
      days: readWeekdays(data.weekdays),
      restarts: flag(data.overflow) ? 'never' : 'each-month',
      first: 0,
    },
    clock: EARTH_CLOCK,
  })
  const dated = withEras(draft, records(data.eras, CALENDAR_LIMITS.eras, 'eras').map(readEra))
  const week = weekAnchoredAt(dated, 1, numeric(data.firstWeekDay, 0) + numeric(data.offset, 0))
  const { moons, leftOut } = usableMoons(
    records(data.moons, CALENDAR_LIMITS.moons, 'moons').map(readMoon),
  )
  const today = readDate(chosen.current)
  const hasOffsets = spans.months.some(
    ({ years, leapDays }) =>
      years ?? leapDays?.some((leap) => leap.years.some(({ offsets }) => offsets[0] !== 0)),
  )
  return {
    definition: { ...dated.definition, week, moons },
    today,
    notes: records(chosen.events, MOST_NOTES, 'events').map((event) => readEvent(event, dated)),
    leftOut: [
      ...spans.leftOut,
      ...leftOut,
      otherCalendars(all.length),
      hasItems(record(chosen.seasonal).seasons ?? data.seasons) && 'seasons and weather',
      hasItems(chosen.categories) && 'event categories',
      flag(data.useCustomYears) && 'the names of years',
      !isBlank(data.dayDisplayCallback) && 'the script that writes day numbers',
      hasItems(chosen.path) && 'any events kept in the vault’s notes',
      (today.year < 1 || (hasOffsets && week.restarts === 'never')) &&
        'Calendarium’s own weekday count, which slips before year 1 and with leap months or offsets (check today’s weekday)',
    ],
  }
}

function readDate(value: unknown): CalendarDate {
  const { year, month, day } = record(value)
  return { year: numeric(year), month: numeric(month), day: numeric(day) }
}

function readLeapDay(leap: Loose): LeapDay | undefined {
  const offset = numeric(leap.offset, 0)
  const years = records(leap.interval, 100, 'intervals to a leap day')
    .filter(({ interval }) => !isBlank(interval))
    .map((term) => ({
      ...everyYears(numeric(term.interval), flag(term.ignore) ? 0 : offset),
      ...(flag(term.exclusive) && { except: true }),
    }))
    .sort((a, b) => b.every - a.every)
  if (years.length === 0) return undefined
  if (!flag(leap.intercalary)) return { days: 1, years }
  const place = !isBlank(leap.after) && { after: numeric(leap.after) }
  return { days: 1, years, outsideWeek: true, ...place }
}

function readEra(era: Loose, index: number): EraDefinition {
  const name = nameOr(era.name, `Era ${index + 1}`)
  if (flag(era.isStartingEra)) return { name }
  return {
    name,
    start: readDate(era.date ?? era.start),
    ...(text(era.format).includes('era_year') && { numbering: 'restart' }),
    ...(flag(era.endsYear) && { endsYear: true }),
  }
}

function readMoon(moon: Loose, index: number): MoonDefinition {
  return {
    name: nameOr(moon.name, `Moon ${index + 1}`),
    cycle: numeric(moon.cycle),
    shift: numeric(moon.offset, 0),
    steps: 24,
    waitsWithWeek: true,
  }
}

function readEvent(event: Loose, calendar: Calendar): ForeignNote {
  const note = { title: nameOr(event.name, 'Untitled event'), text: textOfHtml(event.description) }
  const { year, month, day } = record(event.date)
  if (event.type === 'Undated' || isBlank(day)) return { ...note, timings: UNDATED }
  if ([year, month, day].every((part) => !isBlank(part) && !Array.isArray(part))) {
    const date = readDate(event.date)
    const days = (dayOf(calendar, readDate(event.end)) ?? NaN) - (dayOf(calendar, date) ?? NaN) + 1
    return { ...note, days, timings: once(calendar, date) }
  }
  const [firstYear, lastYear] = rangeOf(year)
  const [firstMonth, lastMonth] = rangeOf(month)
  const [firstDay = 1, lastDay] = rangeOf(day)
  if (lastDay === undefined) return { ...note, timings: TOO_INVOLVED }
  const months = [...calendar.definition.months.keys()].filter(
    (index) => index >= (firstMonth ?? 0) && index <= (lastMonth ?? Infinity),
  )
  const patterns = ((firstMonth ?? lastMonth) === undefined ? [undefined] : months).map(
    (index) => ({ firstYear, lastYear, month: index, day: firstDay }),
  )
  return { ...note, days: lastDay - firstDay + 1, timings: allTimings(patterns, calendar) }
}

/** A number, or the two ends of a range, of which either may be open. */
function rangeOf(value: unknown): (number | undefined)[] {
  const ends: unknown[] = Array.isArray(value) ? value.slice(0, 2) : [value, value]
  return ends.map((end) => (isBlank(end) ? undefined : numeric(end)))
}
