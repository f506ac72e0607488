import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { blankMap } from '../campaign/map'
import { costOf } from '../rules/reach'
import { at, commoner, cone, DAY, mage, MAP, worldWith } from './campaigns.fixture'
import { outcomeOf } from './outcome'
import { witnessWorking } from './working'

const exarch = mage(10, 'Exarch', at(0))
const metres = (count) => at(count / 0.3048)

function witnesses(setting, id = 100) {
  const world = worldWith({ ...setting, people: [exarch, ...setting.people] })
  const event = world.campaign.get('events', id)
  return outcomeOf(world, { event, at: event.at }).witnesses
}

describe('Borigon’s eleven distances, for an effect of 35', () => {
  // The field's centre, where the caster stands, lies at the centre of a town, within a realm.
  const maps = [
    { ...blankMap(MAP, 'Field', 200, 200), parent: at(500, 500, 2) },
    { ...blankMap(2, 'Town', 1000, 1000), unit: 'm', parent: at(0, 0, 3) },
    { ...blankMap(3, 'Realm'), unit: 'km', scale: 10 },
    blankMap(4, 'Far isle'),
    { ...blankMap(5, 'Moon'), world: 'Moon' },
    { ...blankMap(6, 'Ether'), plane: 'Ethereal' },
    { ...blankMap(7, 'Pit'), plane: 'Abyss' },
  ]
  test.each([
    ['10 m', at(510, 500, 2), 1, 35],
    ['just over 10 m', at(510.001, 500, 2), 2, 17],
    ['100 m', at(500, 600, 2), 2, 17],
    ['1 km', at(0.1, 0, 3), 3, 11],
    ['10 km', at(1, 0, 3), 4, 8],
    ['100 km', at(6, 8, 3), 5, 7],
    ['1,000 km', at(100, 0, 3), 6, 5],
    ['10,000 km', at(1000, 0, 3), 7, 5],
    ['past 10,000 km', at(1001, 0, 3), 8, 4],
    ['another top map of the world', at(0, 0, 4), 8, 4],
    ['another world', at(0, 0, 5), 9, 3],
    ['the next plane', at(0, 0, 6), 10, 3],
    ['any plane', at(0, 0, 7), 15, 2],
  ])('%s', (_, start, cost, felt) => {
    const settings = { planeNeighbours: [['ethereal', 'Material Plane']] }
    const events = [cone({ effect: 35, place: at(100, 100) })]
    const [witness] = witnesses({ maps, settings, events, people: [commoner(11, 'Odo', start)] })
    expect([costOf(witness.reach, worldWith({}).campaign.rules), witness.felt]).toEqual([
      cost,
      felt,
    ])
  })
})

test.each([
  [15, 0, false],
  [16, 0, true],
  [25, -1, false],
  [26, -1, true],
  [34, -2, false],
  [35, -9, true],
])('an effect of %i at MP %i is felt with no roll: %s', (effect, mp, feels) => {
  const [witness] = witnesses({
    events: [cone({ effect })],
    people: [commoner(11, 'Odo', at(1), { mp })],
  })
  expect(witness).toMatchObject({ feels, check: undefined })
})

test('distance runs from the area’s edge, and the target is always at cost 1', () => {
  const people = [
    commoner(11, 'Edge', at(100 + 10 / 0.3048)),
    commoner(12, 'Past', at(140)),
    commoner(13, 'Target', at(9000)),
  ]
  const found = witnesses({ events: [cone({ area: 100, target: 13 })], people })
  expect(found.map(({ felt, hp }) => [felt, hp])).toEqual([
    [20, 20],
    [10, 0],
    [20, 20],
  ])
})

test('an automatic roll is fixed, adds skill and effect, and gives way to a typed one', () => {
  const people = [
    mage(11, 'Iven', metres(50), { mp: 2 }),
    mage(12, 'Oriel', metres(50), { senseMagic: 9 }),
  ]
  const [iven, oriel] = witnesses({ events: [cone()], people })
  expect([iven.check.total - iven.check.die, oriel.check.total - oriel.check.die]).toEqual([12, 19])
  expect(witnesses({ events: [cone({ at: DAY })], people })[0].check).toEqual(iven.check)
  const typed = (roll) =>
    witnesses({ events: [cone({ rulings: [{ who: 11, roll }] })], people })[0].feels
  expect([typed(12), typed(13)]).toEqual([false, true])
})

describe('conditions', () => {
  const conditions = (setting, moment = 0) =>
    worldWith({ ...setting, people: [exarch, ...setting.people] })
      .at(moment)
      .presence(11)
      .conditions.map(({ reaction, hp, heads, endsAt }) => [reaction, hp, heads ?? endsAt])
  const odo = commoner(11, 'Odo', at(5))

  test('a new encounter keeps the kind, and counts only if it is above what remains', () => {
    const events = [
      cone({ rulings: [{ who: 11, condition: 'Awe' }] }),
      cone({ at: 3.5 * DAY, effect: 17 }),
      cone({ at: 5.5 * DAY, effect: 16 }),
    ]
    expect(conditions({ people: [odo], events }, 4 * DAY)).toEqual([['Awe', 16, 20 * DAY]])
    expect(conditions({ people: [odo], events }, 6 * DAY)).toEqual([['Awe', 16, 21.5 * DAY]])
  })

  test.each([{ inured: true }, { magician: true }, { mp: 1 }, { type: 'object' }])(
    '%o is not marked',
    (details) => {
      expect(conditions({ people: [{ ...odo, ...details }], events: [cone()] })).toEqual([])
    },
  )

  test('a nonmagical caster is marked like anyone else', () => {
    expect(conditions({ people: [odo], events: [cone({ who: 11 })] })).toEqual([
      ['Fear', 20, 20 * DAY],
    ])
  })

  test('the GM can spare someone, or mark anyone', () => {
    expect(
      conditions({ people: [odo], events: [cone({ rulings: [{ who: 11, condition: 'none' }] })] }),
    ).toEqual([])
    const rulings = [{ who: 11, condition: 'Lust', hp: 3 }]
    expect(
      conditions({ people: [mage(11, 'Iven', at(900))], events: [cone({ rulings })] }),
    ).toEqual([['Lust', 3, 3 * DAY]])
  })

  test('a setting extends them to all who feel it', () => {
    const setting = { people: [{ ...odo, start: metres(50) }], events: [cone({ effect: 36 })] }
    expect(conditions(setting)).toEqual([])
    expect(conditions({ ...setting, rules: { conditionsForAllWhoFeel: true } })).toEqual([
      ['Fear', 18, 18 * DAY],
    ])
  })

  test('a crowd is split among the four, with every head counted', () => {
    const crowd = { ...odo, type: 'crowd', headCount: 10, reaction: undefined }
    expect(conditions({ people: [crowd], events: [cone()] }).map(([, , heads]) => heads)).toEqual([
      3, 3, 2, 2,
    ])
  })

  test('a permanent one falls only when bought down, and another journey restores it', () => {
    const travel = (time) => ({ kind: 'magical travel', at: time, who: 11 })
    const events = [travel(0), { kind: 'buy down', at: DAY, who: 11, amount: 4 }, travel(200 * DAY)]
    expect(conditions({ people: [odo], events }, 100 * DAY)).toEqual([['Fear', 6, undefined]])
    expect(conditions({ people: [odo], events }, 200 * DAY)).toEqual([['Fear', 10, undefined]])
  })
})

test('a replay marks just those whom the witness list says it does, whatever distance costs', () => {
  const feet = fc.constantFrom(0, 32.8, 32.81, 60, 328.08, 360, 3280, 4000, 1e6)
  const cheap = fc.integer({ min: 1, max: 11 })
  fc.assert(
    fc.property(fc.array(feet), feet, cheap, fc.boolean(), (places, area, count, isAimed) => {
      const people = [at(0, 0, 2), ...places.map((x) => at(x))].map((start, index) =>
        commoner(11 + index, 'Odo', start),
      )
      const world = worldWith({
        people: [exarch, ...people],
        maps: [blankMap(2, 'Elsewhere')],
        events: [cone({ area, target: isAimed ? 11 : undefined })],
        rules: { distanceCosts: Array.from({ length: 11 }, (_, reach) => (reach < count ? 1 : 2)) },
      })
      const outcome = outcomeOf(world, { event: world.campaign.get('events', 100), at: 0 })
      const marked = world.at(0).people.filter(({ conditions }) => conditions.length > 0)
      expect(marked.map(({ person }) => person)).toEqual(
        outcome.witnesses.filter(({ hp }) => hp > 0).map(({ person }) => person),
      )
    }),
  )
})

test.each([{ hp: 5 }, { hp: 5, condition: 'Awe' }])('the working of the ruling %j', (ruling) => {
  const world = worldWith({
    people: [exarch, commoner(11, 'Odo', at(5))],
    events: [cone({ rulings: [{ who: 11, hp: 12 }] }), cone({ rulings: [{ who: 11, ...ruling }] })],
  })
  const { witnesses, display } = outcomeOf(world, {
    event: world.campaign.get('events', 101),
    at: 0,
  })
  expect(witnessWorking(witnesses[0], display, world.campaign.rules).at(-1)[1]).toBe(
    '5 HP, as you ruled; they already had 12 HP, and the higher figure stands',
  )
})
