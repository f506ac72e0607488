import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { anyCalendar, anyTyping, calendarT, gregorian, refusalOf } from './calendars.fixture'
import { formatDuration, parseDuration, roughDuration } from './duration-text'

describe('a duration', () => {
  it.each([
    ['45m', 2700],
    ['1.5h', 5400],
    ['1,5 H', 5400],
    ['1h30', 5400],
    ['1h30m', 5400],
    ['1 1/2 hours', 5400],
    ['1½ hrs.', 5400],
    ['1 hour and 30 minutes', 5400],
    ['01:30:00', 5400],
    ['half an hour', 1800],
    ['2d, 4h', 187_200],
    ['3 rounds', 18],
    ['One day', 86_400],
    ['1 week', 604_800],
    ['a tenday', 864_000],
  ])('reads “%s”', (text, seconds) => {
    expect(parseDuration(text, gregorian)).toBe(seconds)
  })

  it.each([
    ['10', /needs a unit/],
    ['1,500 rounds', /1500 or 1.5/],
    ['-2h', /negative/],
    ['2 months', /vary in length/],
    ['3 furlongs', /not a unit/],
    ['soon', /not a duration/],
    ['99999999999 weeks', /too long/],
    [' ', /Enter a duration/],
  ])('refuses “%s”', (text, message) => {
    expect(refusalOf(() => parseDuration(text, gregorian))?.message).toMatch(message)
  })

  it('follows the calendar’s clock, but a round is always 6 seconds', () => {
    const calendar = calendarT({
      clock: { hoursPerDay: 20, minutesPerHour: 100, secondsPerMinute: 50 },
    })
    expect(parseDuration('1d 1h 1m 1 round', calendar)).toBe(100_000 + 5000 + 50 + 6)
  })

  it('is written exactly, or roughly', () => {
    const seconds = [0, 18, 5400, 93_784, 86_460]
    expect(seconds.map((each) => formatDuration(each, gregorian))).toEqual([
      '0s',
      '3 rounds',
      '1h 30m',
      '1d 2h 3m 4s',
      '1d 1m',
    ])
    expect(seconds.map((each) => roughDuration(each, gregorian))).toEqual([
      '0s',
      '3 rounds',
      '1h 30m',
      '1d 2h',
      '1d',
    ])
  })

  it('reads back as written in any calendar', () => {
    fc.assert(
      fc.property(anyCalendar, fc.integer({ min: 0, max: 1e14 }), (calendar, seconds) => {
        expect(parseDuration(formatDuration(seconds, calendar), calendar)).toBe(seconds)
      }),
    )
  })

  it('is whole seconds or a refusal, whatever is typed', () => {
    fc.assert(
      fc.property(anyTyping, (text) => {
        refusalOf(() => expect(Number.isSafeInteger(parseDuration(text, gregorian))).toBe(true))
      }),
      { numRuns: 3000 },
    )
  })
})
