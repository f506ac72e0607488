import fc from 'fast-check'
import { expect, test } from 'vitest'
import { latestTime } from '../../campaign/occurrences'
import { DAY, hill } from '../../scheduler/scheduler.fixture'
import { lately } from './lately'

const campaign = hill(
  'Day 1 1:00,cast,Exarch,Rite,1,,,,1d',
  'Day 1 2:01,note,,Bell,,,,,7h',
  'Day 1 3:02,cast,Exarch,Vigil,1,,,,2d,Day 6',
  ...[2, 3, 4, 5, 6, 7, 8].map((day) => `Day ${day} 12:03,note,,Note ${day}`),
)

test('a recurring event stands at its latest time, however long ago it began', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 12 * DAY }), (moment) => {
      const expected = campaign.orderedEvents
        .filter(({ at }) => at <= moment)
        .sort((a, b) => latestTime(campaign, b, moment) - latestTime(campaign, a, moment))
      expect(lately(campaign, [], moment)).toEqual(expected.slice(0, 5))
    }),
  )
})

test('a person’s list holds their own recurring events only', () => {
  const exarch = campaign.all('people').find(({ name }) => name === 'Exarch')
  expect(lately(campaign, [], 9 * DAY, exarch?.id)).toMatchObject([
    { what: 'Rite' },
    { what: 'Vigil' },
  ])
})

test('a calendar’s notes take one row, and leave the rest to what was logged', () => {
  const busy = hill(
    ...[1, 2, 3].map((hour) => `Day 1 ${hour}:00,cast,Exarch,Spell ${hour},1`),
    'Day 1 4:00,note,,Bell',
    ...[2, 3, 4, 5, 6].map((day) => `Day ${day} 0:00,note,,Feast ${day}`),
    ...[5, 6, 7, 8, 9].map((hour) => `Day 1 ${hour}:00,note,,Market ${hour},,,,,1d`),
  )
  const logged = ['Bell', 'Spell 3', 'Spell 2', 'Spell 1'].map((what) => ({ what }))
  expect(lately(busy, [], 5 * DAY)).toMatchObject([{ what: 'Feast 6' }, ...logged])
  expect(lately(busy, [], 5.5 * DAY)).toMatchObject([{ what: 'Market 9' }, ...logged])
})
