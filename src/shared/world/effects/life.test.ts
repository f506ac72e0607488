import fc from 'fast-check'
import { expect, test } from 'vitest'
import { deadAt } from '../../campaign/deaths'
import { isOutdated, resolveScan } from '../../detection/resolve'
import { cluesAt } from '../../investigation/clues'
import { playerCharacters } from '../../investigation/findable'
import { afflictionsBetween } from '../../investigation/timeline/afflictions'
import { passageOf } from '../../scheduler/passage'
import * as given from '../campaigns.fixture'
import { outcomeOf } from '../outcome'
import { auraReports } from '../reports'

const { at, commoner, cone, DAY, HOUR, mage, MINUTE, wand, worldWith } = given
const people = [mage(10, 'Exarch', at(0), { type: 'pc' }), commoner(11, 'Odo', at(10))]
const dies = (moment, who = 11) => ({ kind: 'death', at: moment, who })
const after = (...events) => worldWith({ people, events })

function witnessesOfCasting(world) {
  const event = world.campaign.all('events').findLast(({ kind }) => kind === 'cast')
  return outcomeOf(world, { event, at: event.at }).witnesses.map(({ person }) => person.name)
}

test.each([
  ['after', [cone({ target: 11 }), dies(0)]],
  ['before', [dies(0), cone({ target: 11, rulings: [{ who: 11, condition: 'Awe' }] })]],
])('a death entered %s the killing spell leaves no witness and no condition', (_, events) => {
  const world = after(...events)
  expect(witnessesOfCasting(world)).toEqual([])
  expect(world.at(0).presence(11).conditions).toEqual([])
  expect(auraReports(world.campaign, 0)).toContainEqual(
    expect.objectContaining({ kind: 'clinging', carrier: 'Odo', twinkles: 4.5 }),
  )
})

test('conditions last until the death, and their end is not announced', () => {
  const travels = (moment) => ({ kind: 'magical travel', at: moment, who: 11 })
  const world = after(cone(), travels(0), dies(HOUR), travels(DAY))
  const { campaign } = world
  expect(witnessesOfCasting(world)).toEqual(['Odo'])
  expect(world.at(HOUR - 1).presence(11).conditions).toHaveLength(2)
  expect(world.at(DAY).presence(11).conditions).toEqual([])
  expect(afflictionsBetween(campaign, -1, 2 * HOUR).map(({ to }) => to)).toEqual([HOUR, HOUR])
  expect(passageOf(campaign, -1, 30 * DAY, 9).topics.condition.items).toEqual([])
})

test('their own aura starts to fade, while what they carry stays active', () => {
  const aura = { kind: 'creature', at: 0, who: 11, amount: 20 }
  const { campaign } = after(aura, wand({ who: 11 }), dies(HOUR))
  expect(auraReports(campaign, HOUR + 20 * MINUTE)).toMatchObject([
    { name: 'Odo', kind: 'clinging', carrier: 'Odo', twinkles: 10 },
    { name: 'Wand', kind: 'active', carrier: 'Odo', twinkles: 15 },
  ])
  const { deadline } = cluesAt(campaign, 0).find(({ origin }) => origin.name === 'Odo')
  expect(deadline).toBeGreaterThan(HOUR)
  expect(deadline).toBeLessThan(DAY)
})

test('they fall where their journey has brought them, and the body can be moved', () => {
  const walk = { kind: 'move', at: 0, who: 11, place: at(110), takes: 100 }
  const world = after(walk, dies(50), { kind: 'move', at: HOUR, who: 11, place: at(5) })
  expect([MINUTE * 5, HOUR].map((moment) => world.at(moment).presence(11).spot.x)).toEqual([60, 5])
})

test('the dead give up their rounds, until they return to life', () => {
  const repeat = { rule: { kind: 'interval', seconds: DAY } }
  const goes = (moment, x) => ({ kind: 'move', at: moment, who: 11, place: at(x), repeat })
  const revival = { kind: 'revival', at: 2 * DAY + HOUR, who: 11 }
  const world = after(goes(0, 50), goes(12 * HOUR, 90), dies(HOUR), revival)
  const spots = [13, 37, 61].map((hours) => world.at(hours * HOUR).presence(11).spot.x)
  expect(spots).toEqual([50, 50, 90])
  expect(world.flags(DAY).get(101).message).toBe('Did nothing: Odo is dead at that time.')
})

test('a death that was skipped is none', () => {
  const repeat = { rule: { kind: 'interval', seconds: DAY }, skip: [0] }
  const { campaign } = after({ ...dies(0), repeat })
  expect([HOUR, DAY].map((moment) => [...deadAt(campaign, moment)])).toEqual([[], [11]])
})

test('the dead cast nothing and leave the party, until they return to life', () => {
  const rite = cone({ repeat: { rule: { kind: 'interval', seconds: DAY } } })
  const world = after(rite, dies(0, 10), { kind: 'revival', at: DAY + HOUR, who: 10 })
  const isCast = (day) => world.at(day * DAY).auras.some(({ part }) => part.origin.at === day * DAY)
  expect([0, 1, 2].map(isCast)).toEqual([true, false, true])
  expect(world.flags(2 * DAY).get(100).message).toBe('Did nothing: Exarch is dead at that time.')
  expect(playerCharacters(world.campaign)).toEqual([])
})

test('the dead cannot scan, and a death put before a scan flags it', () => {
  const request = { at: HOUR, who: 10, rounds: 3, die: 10, modifier: 0, include: {} }
  const scan = { ...resolveScan(after(), request), id: 200 }
  expect(() => resolveScan(after(dies(0, 10)), request)).toThrow('Exarch is dead')
  expect([after(), after(dies(0, 10))].map((world) => isOutdated(world, scan))).toEqual([
    false,
    true,
  ])
})

test('the list of the dead agrees with the replay, and none of them has a condition', () => {
  fc.assert(
    fc.property(fc.array(given.anyEvent, { size: 'medium' }), given.anyMoment, (events, moment) => {
      const world = worldWith({ people: given.TROUPE, events })
      const dead = world.at(moment).people.filter(({ death }) => death)
      expect(deadAt(world.campaign, moment)).toEqual(new Set(dead.map(({ person }) => person.id)))
      expect(dead.flatMap(({ conditions }) => conditions)).toEqual([])
    }),
  )
})
