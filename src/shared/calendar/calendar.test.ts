import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { accept } from '../refusal'
import { Calendar } from './calendar'
import { anyCalendar, calendarT, definitionT, gregorian, refusalOf } from './calendars.fixture'
import { type CalendarDefinition, calendarSchema } from './definition'
import { parseDuration } from './duration-text'
import { CALENDAR_PRESETS, defaultCalendar } from './presets'
import { formatDate, parseTime } from './time-text'
import { everyYears, type YearRule } from './year-rule'

function picks(rule: YearRule | undefined, year: number) {
  const clause = rule?.find(({ every, offsets }) => offsets.some((at) => (year - at) % every === 0))
  return !rule || (clause !== undefined && !clause.except)
}

/** Every day of the years −12 to 12, listed one by one. */
function walk({ months, yearZero, week, eras }: CalendarDefinition) {
  const days: { year: number; month: number; day: number; inWeek: boolean }[] = []
  for (let count = -12; count <= 12; count++) {
    const year = count <= 0 && !yearZero ? count - 1 : count
    const ofYear = months.flatMap((month, index) => {
      if (!picks(month.years, count)) return []
      const inWeek: boolean[] = []
      for (let passed = 0; passed <= month.days; passed++) {
        if (passed > 0) inWeek.push(true)
        for (const leap of month.leapDays ?? []) {
          if (Math.min(leap.after ?? 99, month.days) !== passed || !picks(leap.years, count))
            continue
          inWeek.push(...Array(leap.days).fill(!leap.outsideWeek))
        }
      }
      return inWeek.map((is, day) => ({
        year,
        month: index,
        day: day + 1,
        inWeek: is && !month.outsideWeek,
      }))
    })
    const last = ofYear.findIndex(({ month, day }) =>
      eras.some(
        ({ start, endsYear }) =>
          endsYear && start?.year === year && start.month === month && start.day === day,
      ),
    )
    days.push(...(last < 0 ? ofYear : ofYear.slice(0, last + 1)))
  }
  let run = -days.filter(({ year, inWeek }) => year < 1 && inWeek).length
  return days.map(({ inWeek, ...date }, index) => {
    if (week.restarts === 'each-month' && date.day === 1) run = 0
    if (week.restarts === 'each-year' && date.year !== days[index - 1]?.year) run = 0
    return {
      ...date,
      weekday: inWeek ? week.days.at((week.first + run++) % week.days.length) : undefined,
    }
  })
}

describe('a calendar', () => {
  it('agrees with a day-by-day walk', () => {
    const agrees = (calendar: Calendar) => {
      const days = walk(calendar.definition)
      const { start } = calendar.definition
      const first = days.findIndex(
        (d) => d.year === start.year && d.month === start.month && d.day === start.day,
      )
      const moments = days.map((_, index) => (index - first) * calendar.seconds.day)
      const found = moments.map((moment) => {
        const { year, month, day } = calendar.dateAt(moment)
        return { year, month, day, weekday: calendar.weekdayAt(moment) }
      })
      expect(found).toEqual(days)
      expect(days.map((date) => calendar.momentOf(date))).toEqual(moments)
      expect(calendar.daysInYear(-3)).toBe(days.filter(({ year }) => year === -3).length)
    }
    fc.assert(fc.property(anyCalendar, agrees))
  })

  it('turns any moment into a date and back', () => {
    fc.assert(
      fc.property(anyCalendar, fc.integer({ min: -1e14, max: 1e14 }), (calendar, moment) => {
        expect(calendar.momentOf(calendar.dateAt(moment))).toBe(moment)
      }),
    )
  })

  it('agrees with JavaScript’s dates, out to the year 250,000', () => {
    const start = new Date('0001-01-01T00:00Z').getTime()
    fc.assert(
      fc.property(fc.integer({ min: -7.9e12, max: 7.9e12 }), (moment) => {
        const real = new Date(start + moment * 1000)
        const year = real.getUTCFullYear()
        expect(gregorian.dateAt(moment)).toMatchObject({
          year: year > 0 ? year : year - 1,
          month: real.getUTCMonth(),
          day: real.getUTCDate(),
          hour: real.getUTCHours(),
        })
        expect(gregorian.weekdayAt(moment)).toBe(
          gregorian.definition.week.days.at(real.getUTCDay() - 1),
        )
      }),
    )
  })

  it.each([
    [true, 'W4'],
    [false, 'W5'],
  ])(
    'with a festival outside the week: %s, starts B on %s, 48 hours after A10',
    (outsideWeek, weekday) => {
      const calendar = new Calendar(definitionT({ outsideWeek }))
      const b1 = parseTime('1 B 1', calendar)
      expect(calendar.weekdayAt(b1)).toBe(weekday)
      expect(b1 - parseTime('10 A 1', calendar)).toBe(48 * 3600)
    },
  )

  it('adds its own week, and steps onto a festival', () => {
    const calendar = new Calendar(definitionT({}, 8))
    const plus = (date: string, duration: string) =>
      formatDate(parseTime(date, calendar) + parseDuration(duration, calendar), calendar)
    expect(plus('1 A 1', '1 week')).toBe('9 A 1')
    expect(plus('10 A 1', '1 day')).toBe('F 1')
  })

  it('lets a month have its own week, or fix its first weekday', () => {
    const calendar = calendarT({
      months: [
        { name: 'A', days: 10, weekdays: ['Odd', 'Even'] },
        { name: 'B', days: 10, firstWeekday: 6 },
        { name: 'C', days: 10 },
      ],
    })
    const weekdays = ['4 A 1', '1 B 1', '1 C 1'].map((date) =>
      calendar.weekdayAt(parseTime(date, calendar)),
    )
    expect(weekdays).toEqual(['Even', 'W7', 'W7'])
  })

  it('shows the real moon', () => {
    const phase = (date: string) => gregorian.moonsAt(parseTime(date, gregorian))[0]?.name
    expect(['2000-1-6', '2000-1-9', '2024-1-25', '2024-1-26', '2024-4-8'].map(phase)).toEqual([
      'New moon',
      'Waxing crescent',
      'Full moon',
      'Waning gibbous',
      'New moon',
    ])
  })

  it('accepts every preset', () => {
    for (const definition of [
      defaultCalendar,
      ...CALENDAR_PRESETS.map((preset) => preset.definition),
    ]) {
      expect(calendarSchema.parse(definition)).toEqual(definition)
    }
  })
})

describe('an impossible calendar', () => {
  const { week, months } = definitionT()
  const era = { name: 'Dawn', start: { year: 1, month: 0, day: 1 } }
  const leaping = (...years: YearRule) => ({
    months: [{ name: 'A', days: 9, leapDays: [{ days: 1, years }] }],
  })
  it.each([
    [leaping(everyYears(0)), 'months.0.leapDays.0.years.0.every', /leap interval/],
    [leaping(everyYears(9973), everyYears(997)), 'months.0.leapDays.0.years', /to repeat/],
    [definitionT({ days: -1 }), 'months.1.days', /month’s length/],
    [definitionT({ days: 0 }), 'months.1.days', /F needs a length/],
    [definitionT({ firstWeekday: 7 }), 'months.1.firstWeekday', /one of the weekdays/],
    [{ week: { ...week, days: [] } }, 'week.days', /at least one weekday/],
    [{ week: { ...week, first: 7 } }, 'week.first', /first weekday/],
    [{ months: [] }, 'months', /at least one month/],
    [{ months: Array(401).fill(months[0]) }, 'months', /up to 400 months/],
    [{ months: [{ name: 'A', days: 5, years: [everyYears(2)] }] }, 'months', /every year/],
    [{ start: { year: 1, month: 0, day: 11 } }, 'start.day', /A 1 has 10 days/],
    [{ start: { year: 0, month: 0, day: 1 } }, 'start.year', /no year 0/],
    [
      { clock: { hoursPerDay: 0, minutesPerHour: 1, secondsPerMinute: 1 } },
      'clock.hoursPerDay',
      /Hours/,
    ],
    [{ moons: [{ name: 'Pale', cycle: 0, shift: 0 }] }, 'moons.0.cycle', /cycle/],
    [{ eras: [era, era] }, 'eras.1.name', /Two eras/],
    [{ eras: [{ ...era, start: { year: 1, month: 9, day: 1 } }] }, 'eras.0.start.month', /1 to 4/],
  ])('is refused by its field: %#', (changes, field, message) => {
    const refusal = refusalOf(() => accept(calendarSchema, { ...definitionT(), ...changes }))
    expect(refusal?.field).toBe(field)
    expect(refusal?.message).toMatch(message)
  })
})
