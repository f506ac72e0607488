import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DAY, hill } from '../scheduler/scheduler.fixture'
import { latestTime, nearestTime, occurrencesBetween } from './occurrences'

test.each(['', '7h', '1d,Day 9', 'monday'])(
  'the latest time of a rite that repeats “%s”',
  (rule) => {
    const campaign = hill(`Day 2 1:00,cast,Exarch,Rite,1,,,,${rule}`)
    const [event] = campaign.all('events')
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 40 * DAY }), (by) => {
        const last = [...occurrencesBetween(campaign, 0, by)].at(-1)
        expect(latestTime(campaign, event, by)).toBe(last?.at ?? event.at)
      }),
    )
  },
)

test.each(['', '7h', '1d,Day 9', 'monday'])(
  'the nearest time of a rite that repeats “%s”',
  (rule) => {
    const campaign = hill(`Day 2 1:00,cast,Exarch,Rite,1,,,,${rule}`)
    const [event] = campaign.all('events')
    const latestFirst = [...occurrencesBetween(campaign, 0, 60 * DAY)].map(({ at }) => at).reverse()
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 40 * 48 }), (halfHours) => {
        const moment = halfHours * 1800
        const [nearest] = latestFirst.toSorted(
          (a, b) => Math.abs(a - moment) - Math.abs(b - moment),
        )
        expect(nearestTime(campaign, event, moment)).toBe(nearest)
      }),
    )
  },
)
