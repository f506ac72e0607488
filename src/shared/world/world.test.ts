import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Campaign } from '../campaign/campaign'
import { checkIntegrity } from '../campaign/integrity'
import { sum } from '../numbers'
import { readingOf, standing } from './aura'
import {
  anyEvent,
  anyMoment,
  at,
  cone,
  DAY,
  HOUR,
  mage,
  MINUTE,
  TROUPE,
  worldWith,
} from './campaigns.fixture'
import { happen, passTime } from './effects'
import { Scene } from './scene'
import { WorldState } from './state'
import { World } from './world'

const story = fc.array(anyEvent, { maxLength: 30, size: 'max' })

/** Lists every occurrence, sorts them and applies them: no stream, checkpoint or cursor. */
function naiveReplay(campaign, moment) {
  const occurrences = campaign.all('events').flatMap((event) => {
    const { rule = { seconds: Infinity }, until = Infinity } = event.repeat ?? {}
    const times = []
    for (let time = event.at; time <= Math.min(moment, until); time += rule.seconds)
      times.push(time)
    return times.map((time) => ({ event, time }))
  })
  occurrences.sort((a, b) => a.time - b.time || a.event.id - b.event.id)
  const state = WorldState.before(campaign)
  const flags = new Map()
  for (const { event, time } of occurrences) {
    const message = happen(state, event, time)
    if (message && !flags.has(event.id)) flags.set(event.id, { at: time, message })
  }
  passTime(state, moment)
  return { scene: new Scene(state), flags }
}

const gist = ({ auras, people }) => ({ auras, people })

test('the indexed answer equals a naive replay, through any edits and in any order of asking', () => {
  const step = fc.record({
    id: fc.integer({ min: 100, max: 135 }),
    event: fc.option(anyEvent),
    asks: fc.array(anyMoment, { minLength: 1, maxLength: 3 }),
  })
  fc.assert(
    fc.property(story, fc.array(step, { minLength: 1, maxLength: 6 }), (events, steps) => {
      const { campaign } = worldWith({ people: TROUPE, events })
      const world = new World(campaign, 2)
      for (const { id, event, asks } of steps) {
        campaign.apply(
          event ? { put: { events: [{ ...event, id }] } } : { remove: { events: [id] } },
        )
        for (const moment of asks) {
          const naive = naiveReplay(campaign, moment)
          const flags = [...world.flags(moment)].filter(([, flag]) => flag.at <= moment)
          expect(new Map(flags)).toEqual(naive.flags)
          expect(gist(world.at(moment))).toEqual(gist(naive.scene))
        }
      }
    }),
    { numRuns: 60 },
  )
})

test('undo restores the campaign and the world exactly', () => {
  fc.assert(
    fc.property(story, story, anyMoment, (events, others, moment) => {
      const world = worldWith({ people: TROUPE, events })
      const { campaign } = world
      const records = () => ({
        ...campaign.snapshot().set,
        people: new Map(campaign.tables.people),
        events: [...campaign.orderedEvents],
      })
      const before = { records: records(), world: gist(world.at(moment)) }
      const inverse = campaign.apply({
        set: { rules: { ...campaign.rules, cloudRadius: 5 } },
        put: { events: others.map((event, index) => ({ ...event, id: 110 + index })) },
        remove: { people: [11], events: [100, 101] },
      })
      world.at(moment)
      campaign.apply(inverse)
      expect({ records: records(), world: gist(world.at(moment)) }).toEqual(before)
    }),
    { numRuns: 40 },
  )
})

test('once nothing more happens, no origin ever grows', () => {
  fc.assert(
    fc.property(
      story,
      fc.nat(DAY),
      fc.nat(HOUR),
      fc.boolean(),
      (events, wait, later, smoothDecay) => {
        const world = worldWith({ people: TROUPE, events, rules: { smoothDecay } })
        const strengths = (moment) =>
          new Map(
            standing(world.at(moment).auras).map(({ part, twinkles }) => [
              `${part.origin.event.id} ${part.origin.at}`,
              twinkles,
            ]),
          )
        const earlier = strengths(8 * HOUR + wait)
        for (const [origin, twinkles] of strengths(8 * HOUR + wait + later)) {
          expect(twinkles).toBeLessThanOrEqual(earlier.get(origin))
        }
      },
    ),
    { numRuns: 50 },
  )
})

test('absorbing conserves twinkles', () => {
  const amount = fc.double({ min: 0.1, max: 60, noNaN: true })
  fc.assert(
    fc.property(
      fc.nat(3 * HOUR),
      fc.array(amount, { minLength: 1, maxLength: 4 }),
      (time, amounts) => {
        const people = [mage(10, 'Exarch', at(0))]
        const absorbs = amounts.map((each) => ({
          kind: 'absorb',
          at: time,
          who: 10,
          what: 'cone of cold',
          part: 'cloud',
          amount: each,
        }))
        const cloud = (scene) =>
          sum(
            scene.state.parts
              .filter(({ residue }) => residue === 'cloud')
              .map(({ start }) => start * 2 ** (-time / (45 * MINUTE))),
          )
        const scene = worldWith({ people, events: [cone(), ...absorbs] }).at(time)
        expect(cloud(scene) + scene.presence(10).pool).toBeCloseTo(
          45 * 2 ** (-time / (45 * MINUTE)),
          9,
        )
      },
    ),
  )
})

test('a sum is never harder to notice than one of its members', () => {
  fc.assert(
    fc.property(story, anyMoment, fc.boolean(), (events, moment, dcSteps) => {
      const { auras, rules } = worldWith({ people: TROUPE, events, rules: { dcSteps } }).at(moment)
      const members = standing(auras)
      for (const member of members) {
        expect(readingOf(members, rules).dc).toBeLessThanOrEqual(readingOf([member], rules).dc)
      }
    }),
    { numRuns: 50 },
  )
})

test('a moment past the limit on recurring events is refused, to look at or to make now', () => {
  const repeat = { rule: { kind: 'interval', seconds: 6 } }
  const world = worldWith({ people: TROUPE, events: [cone({ repeat })] })
  expect(() => world.at(1000 * DAY)).toThrow(/Give the frequent ones an end/)
  expect(() => checkIntegrity(world.campaign, { set: { clock: { now: 1000 * DAY } } })).toThrow(
    /4,000,000/,
  )
})

test('an empty campaign has an empty world', () => {
  expect(gist(new World(new Campaign()).at(0))).toEqual({ auras: [], people: [] })
})

test('a long replay done in steps gives the same world, and picks up again after an edit', () => {
  const events = Array.from({ length: 7000 }, (_, index) => cone({ at: index * HOUR }))
  const world = worldWith({ people: TROUPE, events })
  const { campaign } = world
  const end = 6999 * HOUR
  const stepsToEnd = () => {
    const shares = []
    for (let share; (share = world.stepTowards(end)) !== undefined;) shares.push(share)
    return shares
  }

  expect(stepsToEnd()).toEqual([1999 / 6999, 3999 / 6999, 5999 / 6999])
  expect(world.at(end).auras).toEqual(naiveReplay(campaign, end).scene.auras)
  expect(stepsToEnd()).toEqual([])
  campaign.apply({ remove: { events: [campaign.orderedEvents[0].id] } })
  expect(stepsToEnd()).toHaveLength(3)
  expect(world.at(end).auras).toEqual(naiveReplay(campaign, end).scene.auras)
})

test('scrubbing back and forth over a long campaign gives the naive replay’s answers', () => {
  const events = Array.from({ length: 600 }, (_, index) => cone({ at: index * HOUR }))
  const { campaign } = worldWith({ people: TROUPE, events })
  const world = new World(campaign, 128)
  for (const hour of [599, 598, 590, 594, 300, 299, 10, 301, 597]) {
    expect(gist(world.at(hour * HOUR))).toEqual(gist(naiveReplay(campaign, hour * HOUR).scene))
    campaign.apply({ remove: { events: [100 + hour - 7] } })
  }
})

test('a step may end between two occurrences of one second, and none happens twice', () => {
  const hourly = () => cone({ at: 0, repeat: { rule: { kind: 'interval', seconds: HOUR } } })
  const world = worldWith({ people: TROUPE, events: [hourly(), hourly(), hourly()] })

  expect(world.stepTowards(1000 * HOUR)).toBe(0.666)
  for (const moment of [666 * HOUR, 665 * HOUR]) {
    expect(world.at(moment).auras).toEqual(naiveReplay(world.campaign, moment).scene.auras)
  }
})
