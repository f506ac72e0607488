import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Campaign } from '../campaign/campaign'
import type { GameEvent } from '../campaign/event'
import { occurrencesBetween } from '../campaign/occurrences'
import { sum } from '../numbers'
import { worldOf } from '../world/world'
import type { Topic } from './announcement'
import { eventsPerSlice } from './density'
import { detachOccurrence, skipOccurrence } from './occurrence-changes'
import { passageOf } from './passage'
import { DAY, hill, HOUR, linesOf } from './scheduler.fixture'

const told = (campaign: Campaign, topic: Topic, from: number, to: number) =>
  linesOf(campaign, passageOf(campaign, from, to, 50).topics[topic])

test('a cone planned for 14:00 happens once, at 14:00, in a jump from 13:00 to 15:30', () => {
  const campaign = hill('Day 1 14:00,cast,Exarch,Cone,5')
  expect(told(campaign, 'event', 13 * HOUR, 15.5 * HOUR)).toEqual([
    'Day 1 14:00 | Exarch casts Cone',
  ])
  const { auras } = worldOf(campaign).at(15.5 * HOUR)
  const clouds = auras.filter(({ kind }) => kind === 'cloud').map(({ twinkles }) => twinkles)
  expect(clouds).toEqual([expect.closeTo(11.25, 9)])
})

test('an expiry is told at its own second, unless the spell was dismissed', () => {
  const campaign = hill(
    'Day 1 1:00,cast,Exarch,Ward,2,2h,Tam',
    'Day 1 1:00,cast,Exarch,Light,1,2h',
    'Day 1 2:00,end,,Light',
  )
  expect(told(campaign, 'expiry', 0, 3 * HOUR)).toEqual(['Day 1 03:00 | Ward on Tam expires'])
  expect(told(campaign, 'expiry', 0, 3 * HOUR - 1)).toEqual([])
  expect(told(campaign, 'expiry', 3 * HOUR, DAY)).toEqual([])
})

test('only what is left of a gain lapses', () => {
  const campaign = hill(
    'Day 1 1:00,cast,Exarch,Cone,5',
    'Day 1 1:00,absorb,Exarch,Cone,,,,10',
    'Day 1 2:00,spend,Exarch,,,,,4',
  )
  expect(told(campaign, 'lapse', 0, 9 * DAY)).toEqual([
    'Day 2 01:00 | 6 twinkles lapse from the pool of Exarch',
  ])
})

test('a condition that comes and goes within one jump is told, but not one that was renewed', () => {
  const campaign = hill('Day 1 1:00,cast,Exarch,Spark,1', 'Day 3 1:00,cast,Exarch,Spark,1')
  expect(told(campaign, 'condition', 0, 99 * DAY)).toEqual([
    'Day 7 01:00 | Fear of Magic ends for Tam',
  ])
})

test('a permanent condition ends when it is bought off', () => {
  const campaign = hill('Day 1 1:00,magical travel,Tam', 'Day 2 1:00,buy down,Tam,,,,,10')
  expect(told(campaign, 'condition', 0, 9 * DAY)).toEqual([
    'Day 2 01:00 | Fear of Magic ends for Tam',
  ])
})

test('a clue is lost unless it is the party’s own doing', () => {
  const campaign = hill('Day 1 0:00,cast,Exarch,Cone,5', 'Day 1 0:00,cast,Ada,Spark,3')
  expect(told(campaign, 'clue', 0, HOUR)).toEqual([])
  expect(told(campaign, 'clue', 0, DAY)).toEqual([expect.stringMatching(/Cone \(Exarch\)$/)])
})

test('repeats make one line each, and a long list is cut short', () => {
  const campaign = hill(
    'Day 1 1:00,note,,Bell,,,,,1 round',
    'Day 1 2:00,note,,Market,,,,,every Monday',
    'Day 1 3:00,note,,Once',
  )
  const { reminder } = passageOf(campaign, 0, 36_500 * DAY, 2).topics
  expect(linesOf(campaign, reminder)).toEqual([
    'Day 1 01:00 | Bell | 525,599,401 times',
    'Day 1 02:00 | Market | 1,000 times or more',
  ])
  expect(reminder.more).toBe(1)
})

test('one occurrence can be skipped, and one changed on its own', () => {
  const campaign = hill('Day 1 1:00,note,,Bell,,,,,1d')
  const bell = () => [...campaign.recurringEvents][0] as GameEvent
  campaign.apply(skipOccurrence(bell(), DAY + HOUR).patch)
  const { change, single } = detachOccurrence(campaign, bell(), 2 * DAY + HOUR)
  campaign.apply(change.patch)
  campaign.apply({ put: { events: [{ ...single, at: single.at + HOUR }] } })
  expect(told(campaign, 'reminder', 0, 5 * DAY)).toEqual([
    'Day 1 01:00 | Bell | 3 times',
    'Day 3 02:00 | Bell',
  ])
})

const busy = () =>
  hill(
    'Day 1 1:00,cast,Exarch,Ward,1,30h,Tam,,5d',
    'Day 1 1:00,absorb,Exarch,Ward,,,,2,5d',
    'Day 7 2:00,end,,Ward,,,,,10d',
    'Day 2 9:00,note,,Market,,,,,every Monday',
    'Day 2 9:00,note,,Bell,,,,,7h,Day 20',
    'Day 4 0:00,note,,Once',
  )

test('however time is cut into steps, each thing is told as often as in one jump', () => {
  const campaign = busy()
  const topics = ['reminder', 'event', 'expiry', 'lapse', 'condition'] as const
  const counts = (stops: number[]) => {
    const steps = stops.map((to, index) => passageOf(campaign, stops[index - 1] ?? 0, to, 50))
    const items = (topic: Topic) => steps.flatMap((step) => step.topics[topic].items)
    return topics.map((topic) => sum(items(topic).map(({ times }) => times)))
  }
  const inOneJump = counts([40 * DAY])
  expect(inOneJump).toEqual([68, 20, 4, 8, 8])
  fc.assert(
    fc.property(fc.array(fc.nat(40 * 24), { maxLength: 12 }), (hours) => {
      const stops = [...hours.sort((a, b) => a - b).map((hour) => hour * HOUR), 40 * DAY]
      expect(counts(stops)).toEqual(inOneJump)
    }),
  )
})

test('the scrubber’s slices hold the events that happen in them', () => {
  const campaign = busy()
  fc.assert(
    fc.property(
      fc.integer({ min: -DAY, max: 9 * DAY }),
      fc.integer({ min: 1, max: DAY }),
      (from, length) => {
        const expected = Array.from({ length: 20 }, (_, slice) => {
          const start = from + slice * length
          const within = [...occurrencesBetween(campaign, start, start + length - 1)]
          return new Set(within.map(({ event }) => event)).size
        })
        expect(eventsPerSlice(campaign, from, length, 20)).toEqual(expected)
      },
    ),
  )
})

test('the GM is told what each player character felt of others’ magic, and how often', () => {
  const campaign = hill(
    'Day 1 1:00,cast,Exarch,Rite,9,,,,1d',
    'Day 1 2:00,cast,Exarch,Whisper,1',
    'Day 1 3:00,cast,Exarch,Storm,9',
    'Day 1 4:00,cast,Ada,Own,9',
  )
  const [ada, tam] = campaign.all('people')
  campaign.apply({
    put: {
      people: [
        { ...tam, type: 'pc' },
        { ...ada, start: tam.start },
      ],
    },
  })
  const feltBy = (to: number) => linesOf(campaign, passageOf(campaign, 0, to, 9).topics.feeling)
  expect(feltBy(3 * DAY)).toEqual([
    'Day 1 01:00 | Felt by Ada: Exarch casts Rite | 3 times',
    'Day 1 01:00 | Felt by Tam: Exarch casts Rite | 3 times',
    'Day 1 03:00 | Felt by Ada and Tam: Exarch casts Storm',
  ])
  expect(feltBy(999 * DAY)[0]).toMatch(/200 times or more$/)

  const [rite, , storm] = campaign.all('events')
  const unfelt = { ...rite, spellLevel: 1, repeat: { rule: { kind: 'interval', seconds: HOUR } } }
  campaign.apply({ put: { events: [unfelt, { ...storm, at: 10 * DAY }] } })
  expect(feltBy(14 * DAY)).toEqual(['Day 11 00:00 | Felt by Ada and Tam: Exarch casts Storm'])
})
