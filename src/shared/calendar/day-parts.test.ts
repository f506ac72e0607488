import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyCalendar, calendarT, gregorian, refusalOf } from './calendars.fixture'
import { formatDayTime, formatMoment, parseTime } from './time-text'

const read = (text, calendar = gregorian) =>
  formatDayTime(parseTime(text, calendar, parseTime('Day 5 7:00', calendar)), calendar)

test.each([
  ['last night', 'Day 4 23:00'],
  ['Yesterday evening', 'Day 4 20:00'],
  ['last evening', 'Day 4 20:00'],
  ['tonight', 'Day 5 23:00'],
  ['this morning', 'Day 5 08:00'],
  ['this afternoon', 'Day 5 15:00'],
  ['at dawn', 'Day 5 06:00'],
  ['dusk', 'Day 5 18:00'],
  ['at noon', 'Day 5 12:00'],
  ['at midnight', 'Day 5 00:00'],
  ['tomorrow at sunrise', 'Day 6 06:00'],
  ['at dawn tomorrow', 'Day 6 06:00'],
  ['noon yesterday', 'Day 4 12:00'],
  ['Day 9, in the evening', 'Day 9 20:00'],
  ['dawn on 3 January', 'Day 3 06:00'],
  ['3 January 1 at dusk', 'Day 3 18:00'],
  ['last night at 11', 'Day 4 23:00'],
  ['last night 22:30', 'Day 4 22:30'],
  ['22:30 last night', 'Day 4 22:30'],
  ['last night at 2', 'Day 5 02:00'],
  ['2am last night', 'Day 5 02:00'],
  ['midnight last night', 'Day 5 00:00'],
  ['tonight at midnight', 'Day 6 00:00'],
  ['tonight at 12', 'Day 6 00:00'],
  ['at 7 this evening', 'Day 5 19:00'],
  ['this afternoon 12:30', 'Day 5 12:30'],
  ['1 in the morning', 'Day 5 01:00'],
])('at 07:00 on day 5, “%s” is %s', (text, expected) => expect(read(text)).toBe(expected))

test('a shorter day keeps the proportions', () => {
  const calendar = calendarT({
    clock: { hoursPerDay: 10, minutesPerHour: 100, secondsPerMinute: 100 },
  })
  expect(['dawn', 'last night'].map((text) => read(text, calendar))).toEqual([
    'Day 5 02:50',
    'Day 4 09:58',
  ])
})

test('the parts of any day come in order, within it', () => {
  const parts = ['at dawn', 'this morning', 'this afternoon', 'at dusk', 'this evening', 'tonight']
  fc.assert(
    fc.property(anyCalendar, fc.nat(), (calendar, now) => {
      const start = calendar.startOfDay(now)
      const times = parts.map((text) => parseTime(text, calendar, now))
      const all = [start, ...times, start + calendar.seconds.day - 1]
      expect(all).toEqual(all.toSorted((a, b) => a - b))
    }),
  )
})

test('a month called Dawn is still a month', () => {
  const calendar = calendarT({
    months: [
      { name: 'Dawn', days: 30 },
      { name: 'Nightal', days: 30 },
    ],
  })
  const dates = ['3 Dawn', '3 Dawn at dawn', 'last night'].map((text) =>
    parseTime(text, calendar, calendar.seconds.day),
  )
  expect(dates.map((moment) => formatMoment(moment, calendar))).toEqual([
    '3 Dawn 1 00:00',
    '3 Dawn 1 06:00',
    '1 Dawn 1 23:00',
  ])
})

test('a sheet, which has no present, must name the day', () => {
  expect(parseTime('Day 2 dawn', gregorian)).toBe(30 * 3600)
  expect(refusalOf(() => parseTime('last night', gregorian))).toBeDefined()
})
