import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { anyCalendar, anyTyping, calendarT, gregorian, refusalOf } from './calendars.fixture'
import { QUARTERS } from './moons'
import {
  describeRepeat,
  formatRepeatRule,
  nextOccurrence,
  parseRepeatRule,
  type Repeat,
  type RepeatRule,
  repeatSchema,
} from './repeat'
import { formatDate, formatMoment, parseTime } from './time-text'

function occurrences(first: number, repeat: Repeat, count: number, calendar = gregorian) {
  const found: number[] = []
  let next = nextOccurrence(first, repeat, first - 1e6, calendar)
  while (next !== undefined && found.push(next) < count) {
    next = nextOccurrence(first, repeat, next + 1, calendar)
  }
  return found
}

describe('a repeat', () => {
  const first = parseTime('2024-1-3 09:30', gregorian)

  it.each([
    ['36h', '4 January 2024 21:30', '6 January 2024 09:30'],
    ['every day', '4 January 2024 09:30', '5 January 2024 09:30'],
    ['Weekly', '10 January 2024 09:30', '17 January 2024 09:30'],
    ['every 2 weeks', '17 January 2024 09:30', '31 January 2024 09:30'],
    ['2 d', '5 January 2024 09:30', '7 January 2024 09:30'],
    ['every Monday', '8 January 2024 09:30', '15 January 2024 09:30'],
    ['Mondays and Fri', '5 January 2024 09:30', '8 January 2024 09:30'],
    ['day 31 of each month', '31 January 2024 09:30', '31 March 2024 09:30'],
    ['every 29 February', '29 February 2024 09:30', '29 February 2028 09:30'],
    ['the 4th Thursday in November', '28 November 2024 09:30', '27 November 2025 09:30'],
    ['last Friday of each month', '26 January 2024 09:30', '23 February 2024 09:30'],
    ['every full moon', '25 January 2024 09:30', '24 February 2024 09:30'],
  ])('“%s” comes at its first time, then on %s and %s', (text, ...expected) => {
    const found = occurrences(first, { rule: parseRepeatRule(text, gregorian) }, 3)
    expect(found.map((at) => formatMoment(at, gregorian))).toEqual([
      '3 January 2024 09:30',
      ...expected,
    ])
  })

  it('leaves out what is skipped, and includes its end', () => {
    const repeat: Repeat = { rule: { kind: 'interval', seconds: 60 }, skip: [0, 120], until: 240 }
    expect(occurrences(0, repeat, 10)).toEqual([60, 180, 240])
    expect(describeRepeat(repeat, gregorian)).toBe(
      'Every minute until 1 January 1 00:04, with 2 times skipped',
    )
  })

  it('passes over festivals in “each month”', () => {
    const calendar = calendarT()
    const found = occurrences(0, { rule: { kind: 'date', day: 1 } }, 3, calendar)
    expect(found.map((at) => formatDate(at, calendar))).toEqual(['1 A 1', '1 B 1', '1 C 1'])
  })

  it.each<RepeatRule>([
    { kind: 'date', day: 30 },
    { kind: 'date', day: 1, month: 11 },
    { kind: 'weekdays', weekdays: [9] },
    { kind: 'nth-weekday', nth: 3, weekday: 0 },
    { kind: 'moon', moon: 0, phase: 'full moon' },
  ])('ends where the calendar has no such day: %j', (rule) => {
    expect(occurrences(0, { rule }, 3, calendarT())).toEqual([0])
  })

  it('finds the same weekdays and moons as a look at each day', () => {
    fc.assert(
      fc.property(anyCalendar, fc.constantFrom(...QUARTERS), (calendar, phase) => {
        const { day } = calendar.seconds
        const days = Array.from({ length: 200 }, (_, index) => (index + 1) * day)
        const found = (rule: RepeatRule) =>
          occurrences(0, { rule, until: 200 * day }, 999, calendar).slice(1)
        expect(found({ kind: 'weekdays', weekdays: [0] })).toEqual(
          days.filter((at) => calendar.weekdayAt(at) === 'W1'),
        )
        const shows = (at: number) => calendar.moonsAt(at)[0]?.name.toLowerCase() === phase
        expect(found({ kind: 'moon', moon: 0, phase })).toEqual(
          days.filter((at) => shows(at) && !shows(at - day)),
        )
      }),
    )
  })

  it.each([
    ['5s', /shortest repeat is one round/],
    ['3', /needs a unit/],
    ['monthly', /does not say when/],
    ['every Blursday', /does not say when/],
    ['every 30 February', /never comes/],
    ['full moon of Pale', /no such moon. Say which moon/],
  ])('refuses “%s”', (text, message) => {
    expect(refusalOf(() => parseRepeatRule(text, gregorian))?.message).toMatch(message)
  })

  it('reads back as written in any calendar', () => {
    fc.assert(
      fc.property(anyCalendar, fc.integer({ min: 6, max: 1e7 }), (calendar, seconds) => {
        const { months, week } = calendar.definition
        const rules: RepeatRule[] = [
          { kind: 'interval', seconds },
          { kind: 'moon', moon: 0, phase: 'first quarter' },
        ]
        for (const [month, { days, outsideWeek, festival }] of months.entries()) {
          rules.push({ kind: 'date', day: days, month })
          if (!festival) rules.push({ kind: 'date', day: days })
          if (outsideWeek) continue
          rules.push({ kind: 'weekdays', weekdays: [...week.days.keys()] })
          rules.push({ kind: 'nth-weekday', nth: days, weekday: 0, month })
        }
        for (const rule of rules) {
          expect(parseRepeatRule(formatRepeatRule(rule, calendar), calendar)).toEqual(rule)
        }
      }),
      { numRuns: 200 },
    )
  })

  it('is a rule or a refusal, whatever is typed', () => {
    fc.assert(
      fc.property(anyTyping, (text) => {
        refusalOf(() =>
          expect(repeatSchema.safeParse({ rule: parseRepeatRule(text, gregorian) }).success).toBe(
            true,
          ),
        )
      }),
      { numRuns: 3000 },
    )
  })
})
