import fc from 'fast-check'
import { expect, test } from 'vitest'
import { placeOf } from '../world/atlas'
import * as given from '../world/campaigns.fixture'
import { journeyChange, journeyPath, secondsAtSpeed } from './journeys'
import { moveChange } from './moves'
import { pastRoute } from './route'

const { at, commoner, cone, HOUR, mage, wand, worldWith } = given
const EXARCH = mage(10, 'Exarch', at(0))
const HOBB = commoner(11, 'Hobb', at(100))
const tableWith = (...events) => worldWith({ people: [EXARCH, HOBB], events })
const walk = (moment, x, fields = {}) => ({
  kind: 'move',
  who: 10,
  at: moment,
  place: at(x),
  ...fields,
})

function drag(world, moment, ...moves) {
  world.campaign.apply({ set: { clock: { ...world.campaign.clock, now: moment } } })
  return dragLookingAt(world, moment, ...moves)
}

function dragLookingAt({ campaign }, moment, ...moves) {
  const list = moves.map(([person, x]) => ({ person, place: at(x) }))
  campaign.apply(moveChange(campaign, moment, list).patch)
  return campaign.orderedEvents
    .filter(({ kind }) => kind === 'move')
    .map((move) => [move.who, move.place.x])
}

test('someone with no past gets a new start, and someone with one a move', () => {
  const world = tableWith(wand({ who: 10 }))
  expect(drag(world, 60, [EXARCH, 5], [HOBB, 105])).toEqual([[10, 5]])
  expect(world.campaign.get('people', 11).start).toEqual(at(105))
  expect(world.at(59).presence(10).spot.x).toBe(0)
})

test.each([-60, 60])('looking %i seconds from now, a drag is a move for anyone', (moment) => {
  const world = tableWith(wand({ who: 10 }))
  expect(dragLookingAt(world, moment, [EXARCH, 5], [HOBB, 105])).toEqual([
    [10, 5],
    [11, 105],
  ])
  expect(world.campaign.get('people', 11).start).toEqual(at(100))
})

test('a bystander is never put in an earlier cloud, nor taken out of one', () => {
  const outside = tableWith(cone())
  expect(drag(outside, 60, [HOBB, 5])).toEqual([[11, 5]])
  expect(outside.at(60).presence(11).conditions).toEqual([])
  const inside = tableWith(cone({ place: at(100) }))
  expect(drag(inside, 60, [HOBB, 250])).toEqual([[11, 250]])
  expect(inside.at(60).presence(11).conditions).toHaveLength(1)
})

test('walking onto the scene after its residue has gone makes no witness of anyone', () => {
  const world = tableWith(cone())
  expect(drag(world, 48 * HOUR, [HOBB, 20])).toEqual([[11, 20]])
  expect(world.at(48 * HOUR).presence(11).conditions).toEqual([])
})

test('a second drag in the same second corrects the first, until something else is logged', () => {
  const world = tableWith(wand({ who: 10 }))
  drag(world, 60, [EXARCH, 5])
  expect(drag(world, 60, [EXARCH, 50])).toEqual([[10, 50]])
  expect(world.at(60).auras.filter(({ kind }) => kind === 'trail')).toHaveLength(1)
  world.campaign.apply({ put: { events: [cone({ id: world.campaign.nextId(), at: 60 })] } })
  expect(drag(world, 60, [EXARCH, 70])).toEqual([
    [10, 50],
    [10, 70],
  ])
  world.campaign.apply({ put: { scans: [{ id: world.campaign.nextId(), at: 60, who: 11 }] } })
  expect(drag(world, 60, [EXARCH, 80])).toHaveLength(3)
  expect(drag(world, 61, [EXARCH, 90])).toHaveLength(4)
})

test('a party follows the drawn path at the speed given', () => {
  const world = tableWith()
  const stops = [at(30), at(30, 60)].map((place) => world.atlas.locate(place))
  const takes = secondsAtSpeed(journeyPath(world.at(0), [EXARCH, HOBB], stops), 30 / 6)
  expect(takes).toBe(18)
  world.campaign.apply(journeyChange(world.campaign, [EXARCH, HOBB], stops, 0, takes).patch)
  expect(placeOf(world.at(12).presence(10).spot)).toEqual(at(30, 30))
  expect(placeOf(world.at(18).presence(11).spot)).toEqual(at(30, 60))
  expect(() => secondsAtSpeed(stops, 0)).toThrow('speed above 0')
  expect(() => journeyChange(world.campaign, [HOBB], stops, 5, 0)).toThrow('after they set out')
})

test('a route holds only the ground covered, of a journey cut short too', () => {
  const { campaign } = tableWith(
    walk(10, 20),
    walk(100, 220, { via: [at(70), at(170)], takes: 200 }),
    walk(200, 5),
  )
  const routeAt = (moment) => pastRoute(campaign, 10, moment).map(({ x }) => x)
  expect(routeAt(0)).toEqual([0])
  expect(routeAt(160)).toEqual([0, 20, 70, 80])
  expect(routeAt(HOUR)).toEqual([0, 20, 70, 120, 5])
})

test('a route is not cut short by what others have done since', () => {
  const notes = Array.from({ length: 20 }, () => ({ kind: 'note', at: 50, what: 'Rain' }))
  const { campaign } = tableWith(walk(10, 20), ...notes)
  expect(pastRoute(campaign, 10, HOUR).map(({ x }) => x)).toEqual([0, 20])
})

test('a route takes the last few of moves that recur', () => {
  const repeat = { rule: { kind: 'interval', seconds: HOUR } }
  const { campaign } = tableWith(walk(0, 10, { repeat }), walk(HOUR / 2, 20, { repeat }))
  const route = pastRoute(campaign, 10, 1000 * HOUR).map(({ x }) => x)
  expect(route).toEqual(Array.from({ length: 13 }, (_, index) => (index % 2 ? 20 : 10)))
})

test('a route stops where its walker fell', () => {
  const { campaign } = tableWith(walk(0, 100, { takes: 100 }), { kind: 'death', at: 40, who: 10 })
  expect(pastRoute(campaign, 10, HOUR).map(({ x }) => x)).toEqual([0, 40])
})

test('a route ends where the person is', () => {
  // Where a dozen journeys in a row each cut the last short, a route does not look back to the first.
  const event = given.anyEvent.filter(({ repeat, takes }) => !(repeat && takes))
  fc.assert(
    fc.property(
      fc.array(event, { maxLength: 30, size: 'max' }),
      given.anyMoment,
      (events, moment) => {
        const world = worldWith({ people: given.TROUPE, events })
        for (const { person, spot } of world.at(moment).people) {
          expect(pastRoute(world.campaign, person.id, moment).at(-1)).toEqual(spot)
        }
      },
    ),
  )
})
