import { accept, Refusal } from '../../refusal'
import { Calendar } from '../calendar'
import { CALENDAR_LIMITS, type CalendarDate, type MonthDefinition } from '../parts'
import { GREGORIAN_LEAP_YEARS } from '../presets'
import type { RepeatRule } from '../repeat-rule'
import { weekdayIn } from '../year'
import { everyYears, type YearRule, yearRuleSchema } from '../year-rule'
import {
  dayOf,
  draftCalendar,
  type ForeignCalendar,
  type ForeignNote,
  type Format,
  MOST_CALENDARS,
  MOST_NOTES,
  nearestDate,
  NO_SUCH_DATE,
  otherCalendars,
  UNDATED,
  usableMoons,
  weekAnchoredAt,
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
import { hasReset, readMoon } from './simple-moons'
import { readWeekdays } from './timespans'

export const simpleCalendar: Format = {
  name: 'Simple Calendar',
  recognises: (file) =>
    !isBlank(file.exportVersion) ||
    Array.isArray(record(file.calendar).months) ||
    Array.isArray(record(file.calendar ?? file).monthSettings),
  read,
}

function read(file: Loose): ForeignCalendar {
  const all = records(file.calendars, MOST_CALENDARS, 'calendars')
  const data = record(all[0] ?? file.calendar ?? file)
  const months = records(data.months ?? data.monthSettings, CALENDAR_LIMITS.months, 'months')
  if (all.length === 0 && !isBlank(file.exportVersion) && months.length === 0) {
    throw new Refusal('This export holds no calendar. Export again with a calendar ticked.')
  }
  const year = record(data.year ?? data.yearSettings)
  const time = record(data.time ?? data.timeSettings)
  const leapYears = readLeapYears(record(data.leapYear ?? data.leapYearSettings))
  const days = readWeekdays(data.weekdays ?? data.weekdaySettings)
  const draft = draftCalendar({
    name: nameOr(data.name, 'Imported calendar'),
    yearZero: true,
    months: months.map((month, index) => readMonth(month, index, leapYears, days.length)),
    week: { days, restarts: 'never', first: 0 },
    clock: {
      hoursPerDay: numeric(time.hoursInDay, 24),
      minutesPerHour: numeric(time.minutesInHour, 60),
      secondsPerMinute: numeric(time.secondsInMinute, 60),
    },
  })
  const anchor = nearestDate(draft, { year: numeric(year.yearZero, 0), month: 0, day: 1 })
  if (!anchor) throw new Refusal('The file’s “year zero” is not a year.', 'year.yearZero')
  const week = weekAnchoredAt(draft, anchor.year, numeric(year.firstWeekday, 0))
  const calendar = new Calendar({ ...draft.definition, week })
  const now = record(data.currentDate)
  const today = readDate({ year: year.numericRepresentation, ...now })
  const given = records(data.moons ?? data.moonSettings, CALENDAR_LIMITS.moons, 'moons')
  const thisYear = nearestDate(calendar, today)?.year ?? 1
  const { moons, leftOut } = usableMoons(
    given.map((moon, index) => readMoon(moon, index, { calendar, thisYear, leapYears })),
  )
  const postfix = nameOr(year.postfix, '')
  const notes = Array.isArray(file.notes)
    ? file.notes
    : record(file.notes)[text(data.id) || 'default']
  const round = record(file.globalConfig).secondsInCombatRound ?? time.secondsInCombatRound
  return {
    definition: {
      ...calendar.definition,
      moons,
      eras: postfix ? [{ name: postfix, abbreviation: postfix }] : [],
    },
    today,
    seconds: numeric(now.seconds),
    notes: records(notes, MOST_NOTES, 'notes').map((note) => readNote(note, calendar)),
    leftOut: [
      ...leftOut,
      otherCalendars(all.length),
      hasItems(data.seasons ?? data.seasonSettings) && 'seasons',
      hasItems(data.noteCategories) && 'note categories',
      hasItems(year.yearNames) && 'the names of years',
      text(year.prefix).trim() !== '' && 'the prefix to years',
      months.some((month) => numeric(month.numericRepresentationOffset, 0) !== 0) &&
        'shifted day numbers (each month starts on day 1 here)',
      given.some(hasReset) && 'the moons’ resets (they match this year, and run on from it)',
      numeric(round, 6) !== 6 && 'the length of a round (it is always 6 seconds here)',
    ],
  }
}

function readDate({ year, month, day }: Loose): CalendarDate {
  return { year: numeric(year), month: numeric(month, 0), day: numeric(day, 0) + 1 }
}

function readLeapYears({ rule, customMod, startingYear }: Loose): YearRule | undefined {
  const every = numeric(customMod, 0)
  const custom = rule === 'custom' && every > 0 ? [everyYears(every)] : undefined
  const offsets = [numeric(startingYear, 0)]
  const clauses = rule === 'gregorian' ? GREGORIAN_LEAP_YEARS : custom
  const years = clauses?.map((clause) => ({ ...clause, offsets }))
  // A moon may reset by this rule even where no month uses it, so it is checked here.
  return years && accept(yearRuleSchema, years)
}

function readMonth(
  month: Loose,
  index: number,
  leapYears: YearRule | undefined,
  weekLength: number,
): MonthDefinition {
  const usual = numeric(month.numberOfDays)
  const abbreviation = nameOr(month.abbreviation, '')
  const starts = numeric(month.startingWeekday, 0)
  return {
    name: nameOr(month.name, `Month ${index + 1}`),
    ...(abbreviation && { abbreviation }),
    ...lengths(usual, leapYears ? numeric(month.numberOfLeapYearDays, usual) : usual, leapYears),
    ...(flag(month.intercalary) && { festival: true }),
    ...(flag(month.intercalary) && !flag(month.intercalaryInclude) && { outsideWeek: true }),
    ...(starts >= 1 && starts <= weekLength && { firstWeekday: starts - 1 }),
  }
}

/** A month may be longer or shorter in a leap year, and one of no days is not there at all. */
function lengths(
  usual: number,
  leap: number,
  leapYears: YearRule = [],
): Pick<MonthDefinition, 'days' | 'years' | 'leapDays'> {
  if (usual === 0 && leap === 0) return { days: 1, years: [{ ...everyYears(1), except: true }] }
  if (usual === leap) return { days: usual }
  const others = [...leapYears.map((rule) => ({ ...rule, except: !rule.except })), everyYears(1)]
  const years = leap > usual ? leapYears : others
  const [days, added] = [Math.min(usual, leap), Math.abs(leap - usual)]
  return days === 0 ? { days: added, years } : { days, leapDays: [{ days: added, years }] }
}

function readNote(entry: Loose, calendar: Calendar): ForeignNote {
  const flags = Object.entries(record(entry.flags))
  const own = flags.find(([module]) => module.includes('simple-calendar'))?.[1]
  const data = record(record(own).noteData)
  const pages = records(entry.pages, 1000, 'pages to a note').map(
    (page) => record(page.text).content,
  )
  const note = {
    title: nameOr(entry.name ?? entry.title, 'Untitled note'),
    text: [entry.content, ...pages].map(textOfHtml).filter(Boolean).join('\n\n'),
  }
  if (isBlank(data.startDate)) return { ...note, timings: UNDATED }
  const start = record(data.startDate)
  const date = readDate(start)
  const day = dayOf(calendar, date)
  const rule = ruleOf(numeric(data.repeats, 0), date, calendar)
  if (day === undefined && !rule) return { ...note, timings: NO_SUCH_DATE }
  const { hour, minute } = calendar.seconds
  const time = numeric(start.hour, 0) * hour + numeric(start.minute, 0) * minute
  return {
    ...note,
    days: (dayOf(calendar, readDate(record(data.endDate))) ?? NaN) - (day ?? NaN) + 1,
    timings: [{ firstDay: day, seconds: flag(data.allDay) ? 0 : time, rule }],
  }
}

function ruleOf(repeats: number, date: CalendarDate, calendar: Calendar): RepeatRule | undefined {
  if (repeats === 3) return { kind: 'date', day: date.day, month: date.month }
  if (repeats === 2) return { kind: 'date', day: date.day }
  const day = repeats === 1 ? dayOf(calendar, date) : undefined
  if (day === undefined) return undefined
  const weekday = weekdayIn(calendar.monthHolding(day), date.day)
  if (weekday === undefined) return { kind: 'interval', seconds: calendar.seconds.week }
  return { kind: 'weekdays', weekdays: [weekday] }
}
