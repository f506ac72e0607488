import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Calendar } from './calendar'
import { anyCalendar, anyTyping, calendarT, gregorian, refusalOf } from './calendars.fixture'
import { defaultCalendar } from './presets'
import {
  asEnd,
  formatDate,
  formatDayTime,
  formatMoment,
  parseTime,
  timeExamples,
} from './time-text'

const read = (text: string, calendar = gregorian, reference?: number) =>
  formatMoment(parseTime(text, calendar, reference), calendar)

describe('a typed time', () => {
  it('is refused with examples that the calendar in use can read', () => {
    fc.assert(
      fc.property(anyCalendar, fc.nat(), (calendar, near) => {
        const examples = timeExamples(calendar, near).replace('such as ', '')
        for (const example of examples.split(/, | or /, 3)) parseTime(example, calendar, near)
        expect(() => parseTime('?', calendar, near)).toThrow(formatDate(near, calendar))
      }),
    )
  })

  it.each([
    '15 March 1492 14:05',
    ' 15  MARCH 1492,\u00a014:05:00 ',
    'March 15, 1492 2:05 PM',
    'Mar. 15th, 1492 at 2:05 p.m.',
    'the 15th of march 1492 2.05pm',
    'Tuesday, March 15, 1492 14:05',
    '15-Mar-1492 14:05',
    '15. March 1492 14:05',
    '1492-Mar-15 14:05',
    '1492 March 15 14:05',
    'day 15 of March, year 1492 14:05',
    '1492-3-15 14:05',
    '1492-03-15T14:05:00.000Z',
    '1492/3/15 14:05',
    '15/03/1492 14:05',
    '3/15/1492 2:05:00 PM',
    '15.03.1492 14:05',
    '15-03-1492 14:05',
    '14:05 15 March 1492',
    '2:05 pm on 15 March 1492',
  ])('reads “%s”', (text) => {
    expect(read(text)).toBe('15 March 1492 14:05')
  })

  it.each([
    ['Day 1', 0],
    ['day 3, 14:05:30', 2 * 86_400 + 14 * 3600 + 330],
    ['Day 0 23:00', -3600],
    ['Day −2', -3 * 86_400],
    ['Day 1 12am', 0],
    ['Day 1 12 pm', 43_200],
    ['Day 1 noon', 43_200],
    ['Day 1 24:00', 86_400],
    ['Day 1,001', 1000 * 86_400],
    ['1-1-2', 86_400],
    ['-1-12-31', -86_400],
    ['31 Dec -1', -86_400],
  ])('reads “%s” as %i', (text, moment) => {
    expect(parseTime(text, gregorian)).toBe(moment)
  })

  it.each([
    ['now', '15 March 1492 10:00'],
    ['20m ago', '15 March 1492 09:40'],
    ['in 2h', '15 March 1492 12:00'],
    ['+2h', '15 March 1492 12:00'],
    ['-10m', '15 March 1492 09:50'],
    ['14:05', '15 March 1492 14:05'],
    ['tomorrow 9am', '16 March 1492 09:00'],
    ['2 April', '2 April 1492 00:00'],
  ])('reads “%s” against a reference, and only then', (text, expected) => {
    expect(read(text, gregorian, parseTime('1492-3-15 10:00', gregorian))).toBe(expected)
    expect(refusalOf(() => read(text))).toBeDefined()
  })

  it.each([
    ['01/02/1492', /ambiguous.*day or month/],
    ['3/15/92', /ambiguous.*year/],
    ['29 February 1900', /February 1900 has 28 days/],
    ['1492-13-1', /month must be from 1 to 12/],
    ['1 January 0', /no year 0/],
    ['15 Ma 1492', /March \(3\) and May \(5\)/],
    ['15 Smarch 1492', /not a time in this calendar/],
    ['March 1492', /a day, a month and a year/],
    ['Day 1 25:00', /hour must be from 0 to 23/],
    ['Day 1 10:60', /minute must be from 0 to 59/],
    ['1 May 99999999', /too far/],
    ['45000', /only a number/],
    ['', /Enter a time/],
  ])('refuses “%s”', (text, message) => {
    expect(refusalOf(() => read(text))?.message).toMatch(message)
  })

  it('knows a month by either side of its brackets, and a festival alone', () => {
    const months = [
      { name: 'Rime (The Long Cold)', days: 30 },
      { name: 'Fête', days: 1, festival: true },
    ]
    const calendar = calendarT({ months })
    for (const name of ['Rime (The Long Cold)', 'rime', 'The Long Cold', 'long cold']) {
      expect(read(`2 ${name} 7`, calendar)).toBe('2 Rime 7 00:00')
    }
    expect(read('fete 7', calendar)).toBe('Fête 7 00:00')
  })

  it('counts years as an era does', () => {
    const calendar = calendarT({
      eras: [
        { name: 'Before Dawn', abbreviation: 'BD', numbering: 'countdown' },
        { name: 'After Morning', abbreviation: 'AM', start: { year: 1, month: 0, day: 1 } },
        { name: 'Third Age', numbering: 'restart', start: { year: 100, month: 0, day: 1 } },
      ],
    })
    expect(read('-44-1-2', calendar)).toBe('2 A 44 BD 00:00')
    expect(read('2 A 12 AM', calendar)).toBe('2 A 12 AM 00:00')
    expect(read('2 A 12 9 AM', calendar)).toBe('2 A 12 AM 09:00')
    expect(calendar.dateAt(parseTime('2 A 3 TA', calendar)).year).toBe(102)
    expect(refusalOf(() => read('2 A 150 AM', calendar))?.message).toMatch(/outside After Morning/)
  })

  it('is a moment or a refusal, whatever is typed', () => {
    fc.assert(
      fc.property(anyTyping, (text) => {
        refusalOf(() => expect(Number.isSafeInteger(parseTime(text, gregorian, 0))).toBe(true))
      }),
      { numRuns: 3000 },
    )
  })

  it('takes in the whole of its day as an end, unless it has a clock time', () => {
    fc.assert(
      fc.property(anyCalendar, fc.integer({ min: -500, max: 500 }), (calendar, count) => {
        const day = count * calendar.seconds.day
        const endOf = (text: string) => asEnd(parseTime(text, calendar), text, calendar, 0)
        expect(endOf(formatDate(day, calendar))).toBe(day + calendar.seconds.day - 1)
        expect(endOf(formatMoment(day, calendar))).toBe(day)
        expect(endOf(formatDayTime(day, calendar))).toBe(day)
      }),
    )
  })
})

describe('a written time', () => {
  it('counts days until a date is chosen', () => {
    expect(read('3 January 1 14:05', new Calendar(defaultCalendar))).toBe('Day 3 14:05')
  })

  it('reads back as the same moment in any calendar', () => {
    const days = fc.array(fc.integer({ min: -500, max: 500 }), { minLength: 10 })
    fc.assert(
      fc.property(anyCalendar, days, fc.nat(), (calendar, counts, seconds) => {
        for (const day of counts.map((count) => count * calendar.seconds.day)) {
          const moment = day + (seconds % calendar.seconds.day)
          expect(parseTime(formatMoment(moment, calendar), calendar)).toBe(moment)
          expect(parseTime(formatDayTime(moment, calendar), calendar)).toBe(moment)
          expect(parseTime(formatDate(moment, calendar), calendar)).toBe(day)
        }
      }),
      { numRuns: 200 },
    )
  })
})
