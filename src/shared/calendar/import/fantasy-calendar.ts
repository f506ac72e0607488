import type { Calendar } from '../calendar'
import {
  CALENDAR_LIMITS,
  type CalendarDate,
  type EraDefinition,
  type LeapDay,
  type MonthDefinition,
  type MoonDefinition,
} from '../parts'
import { EARTH_CLOCK } from '../presets'
import { everyYears, modulo, type YearRule } from '../year-rule'
import { readConditions } from './fantasy-conditions'
import {
  draftCalendar,
  type ForeignCalendar,
  type ForeignNote,
  type Format,
  MOST_NOTES,
  once,
  TOO_INVOLVED,
  usableMoons,
  weekAnchoredAt,
  withEras,
} from './foreign'
import {
  flag,
  hasItems,
  isBlank,
  list,
  type Loose,
  nameOr,
  numeric,
  record,
  records,
  text,
  textOfHtml,
} from './loose'
import { readTimespans, readWeekdays } from './timespans'

export const fantasyCalendar: Format = {
  name: 'Fantasy-Calendar',
  recognises: (file) => !isBlank(record(file.static_data).year_data),
  read,
}

function read(file: Loose): ForeignCalendar {
  const data = record(file.static_data)
  const year = record(data.year_data)
  const now = record(file.dynamic_data)
  const yearZero = flag(record(data.settings).year_zero_exists)
  const spans = readTimespans(year.timespans, year.leap_days, readLeapDay)
  const draft = draftCalendar({
    name: nameOr(file.name, 'Imported calendar'),
    yearZero,
    months: spans.months,
    week: {
      days: readWeekdays(year.global_week),
      restarts: flag(year.overflow) ? 'never' : 'each-month',
      first: 0,
    },
    clock: readClock(record(data.clock)),
  })
  const dated = withEras(draft, records(data.eras, CALENDAR_LIMITS.eras, 'eras').map(readEra))
  const firstYear = yearZero ? 0 : 1
  const epoch = dated.years.numbered(firstYear).firstDay
  const { moons, leftOut } = usableMoons(
    records(data.moons, CALENDAR_LIMITS.moons, 'moons').map((moon, index) =>
      readMoon(moon, index, epoch),
    ),
  )
  const week = weekAnchoredAt(dated, firstYear, numeric(year.first_day, 1) - 1)
  const events = file.events ?? record(data.event_data).events
  return {
    definition: { ...dated.definition, week, moons },
    today: readDate(now),
    seconds: numeric(now.hour) * dated.seconds.hour + numeric(now.minute, 0) * dated.seconds.minute,
    notes: records(events, MOST_NOTES, 'events').map((event) =>
      readEvent(event, dated, epoch, leftOut.length > 0 ? [] : moons),
    ),
    leftOut: [
      ...spans.leftOut,
      ...leftOut,
      hasItems(record(data.seasons).data) && 'seasons and weather',
      hasItems(record(data.cycles).data) && 'named cycles',
      hasItems(file.categories) && 'event categories',
      list(year.leap_days).some((leap) => flag(record(leap).not_numbered)) &&
        'hidden day numbers (such a leap day takes a number here)',
    ],
  }
}

function readDate({ year, timespan, day }: Loose): CalendarDate {
  return { year: numeric(year), month: numeric(timespan, 0), day: numeric(day, 1) }
}

/** A clock that is switched off may hold anything. */
function readClock({ enabled, hours, minutes }: Loose): typeof EARTH_CLOCK {
  const [hoursPerDay, minutesPerHour] = [numeric(hours, 24), numeric(minutes, 60)]
  if (!flag(enabled) && !(hoursPerDay > 0 && minutesPerHour > 0)) return EARTH_CLOCK
  return { ...EARTH_CLOCK, hoursPerDay, minutesPerHour }
}

function readLeapDay(leap: Loose, month: MonthDefinition): LeapDay | undefined {
  if (isBlank(leap.interval)) return undefined
  const leapDay = { days: 1, years: byAppearances(readInterval(leap), month) }
  const after = numeric(leap.day, 0)
  if (month.outsideWeek) return leapDay
  if (flag(leap.intercalary)) return { ...leapDay, after, outsideWeek: true }
  if (!flag(leap.adds_week_day)) return leapDay
  return { ...leapDay, addsWeekday: { name: nameOr(leap.week_day, 'Leap day'), after } }
}

function readInterval(leap: Loose): YearRule {
  const terms = text(leap.interval)
    .split(',', 1000)
    .filter((term) => term.trim())
  const offset = numeric(leap.offset, 0)
  if (flag(leap.cyclic_interval)) return [{ every: offset, offsets: terms.map(Number) }]
  return terms.map((term) => ({
    ...everyYears(Number(term.replace(/[!+]/g, '')), term.includes('+') ? 0 : offset),
    ...(term.includes('!') && { except: true }),
  }))
}

/** In a leap month, a leap day's rule counts that month's appearances in place of years. */
function byAppearances(rule: YearRule, { years }: MonthDefinition): YearRule {
  const { every = 1, offsets: [offset = 0] = [] } = years?.[0] ?? {}
  const firstYear = modulo(offset - 1, every) + 1
  return rule.map((clause) => ({
    ...clause,
    every: clause.every * every,
    offsets: clause.offsets.map((appearance) => firstYear + (appearance - 1) * every),
  }))
}

function readEra(era: Loose, index: number): EraDefinition {
  const name = nameOr(era.name, `Era ${index + 1}`)
  const settings = record(era.settings)
  if (flag(settings.starting_era)) return { name }
  return {
    name,
    start: readDate(record(era.date)),
    ...(flag(settings.restart) && { numbering: 'restart' }),
    ...(flag(settings.ends_year) && { endsYear: true }),
  }
}

function readMoon(moon: Loose, index: number, epoch: number): MoonDefinition {
  const name = nameOr(moon.name, `Moon ${index + 1}`)
  const steps = numeric(moon.granularity, 24)
  if (flag(moon.custom_phase) && !isBlank(moon.custom_cycle)) {
    const phases = text(moon.custom_cycle)
      .split(',', CALENDAR_LIMITS.moonPhases + 1)
      .map((step) => ({ days: 1, step: Number(step) }))
    return { name, cycle: phases.length, shift: epoch, steps, phases }
  }
  return {
    name,
    cycle: numeric(moon.cycle),
    shift: epoch + numeric(moon.shift, 0),
    steps,
    ...(moon.cycle_rounding === 'floor' && { rounding: 'down' }),
    ...(moon.cycle_rounding === 'ceil' && { rounding: 'up' }),
  }
}

function readEvent(
  event: Loose,
  calendar: Calendar,
  epoch: number,
  moons: MoonDefinition[],
): ForeignNote {
  const data = record(event.data)
  const note = {
    title: nameOr(event.name, 'Untitled event'),
    text: textOfHtml(event.description),
    days: flag(data.has_duration) ? numeric(data.duration) : 1,
  }
  const date = list(data.date)
  if (date.length === 3) {
    const [year, timespan, day] = date
    return { ...note, timings: once(calendar, readDate({ year, timespan, day })) }
  }
  const timings = readConditions(data.conditions, { calendar, epoch, moons })
  // A least gap between occurrences thins out any rule that comes round within the year.
  const hasGap = flag(data.limited_repeat) && numeric(data.limited_repeat_num, 0) > 1
  const isThinned =
    hasGap && typeof timings !== 'string' && timings.some(({ rule }) => rule && !('month' in rule))
  return { ...note, timings: isThinned ? TOO_INVOLVED : timings }
}
