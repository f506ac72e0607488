import { expect, test } from 'vitest'
import { calendarT } from '../calendar/calendars.fixture'
import { Campaign } from '../campaign/campaign'
import { DAY, HOUR } from './scheduler.fixture'
import { lastClockTime, parseDestination, STEPS, stepSeconds } from './steps'

const atTen = new Campaign({ set: { clock: { now: 22 * HOUR } } })

test('a bare clock time has a last time as well as a next', () => {
  const last = ['3:00', '11pm', '22:00', '45m'].map((text) => lastClockTime(text, atTen))
  expect(last).toEqual([3 * HOUR, -HOUR, -2 * HOUR, undefined])
})

test('steps follow the calendar’s clock', () => {
  const calendar = calendarT({
    clock: { hoursPerDay: 30, minutesPerHour: 100, secondsPerMinute: 10 },
  })
  expect(STEPS.map((step) => stepSeconds(step, calendar))).toEqual([6, 10, 100, 1000, 1e4, 3e4])
})

test.each([
  ['45m', 22.75 * HOUR],
  ['1.5h', 23.5 * HOUR],
  ['23:30', 23.5 * HOUR],
  ['7:30', DAY + 7.5 * HOUR],
  ['7 am', DAY + 7 * HOUR],
  ['noon', DAY + 12 * HOUR],
  ['Day 1 7:30', 7.5 * HOUR],
  ['-30m', 21.5 * HOUR],
  ['2h ago', 20 * HOUR],
  ['3 January', 2 * DAY],
])('at 22:00, “%s” leads to its moment', (text, moment) => {
  expect(parseDestination(text, atTen)).toBe(moment)
})

test.each([
  ['45', /needs a unit/],
  ['1.5', /needs a unit/],
  ['2 months', /vary in length/],
  ['31 February 1', /February/],
  ['', /Enter a/],
])('“%s” is refused with its cause', (text, cause) => {
  expect(() => parseDestination(text, atTen)).toThrow(cause)
})
