import { describe, expect, test } from 'vitest'
import { attemptAbsorbing, belowTwinkles, forecastAbsorbing, harderThan } from '../absorbing'
import { at, commoner, cone, DAY, HOUR, mage, MINUTE, wand, worldWith } from '../campaigns.fixture'
import { auraReports } from '../reports'

const exarch = mage(10, 'Exarch', at(0))
const rows = (world, moment) =>
  auraReports(world.campaign, moment).map(({ name, kind, carrier, x, twinkles }) => [
    name,
    kind,
    carrier,
    x,
    twinkles,
  ])
const flagsOf = (world) => [...world.flags(30 * DAY)].map(([id, { message }]) => [id, message])

describe('items', () => {
  test('a loose item catches clinging and takes it along, where a carried one catches none', () => {
    const world = worldWith({
      people: [exarch, mage(11, 'Vasha', at(500))],
      events: [
        wand({ place: at(30) }),
        wand({ what: 'Ring', who: 10 }),
        cone(),
        { kind: 'give', at: 0, what: 'wand', who: 11 },
      ],
    })
    expect(rows(world, 0)).toEqual([
      ['Wand', 'active', 'Vasha', 500, 15],
      ['Ring', 'active', 'Exarch', 0, 15],
      ['Cone of Cold', 'cloud', null, 0, 45],
      ['Cone of Cold', 'clinging', 'Exarch', 0, 4.5],
      ['Cone of Cold', 'clinging', 'Wand', 500, 4.5],
    ])
  })

  test('a destroyed item leaves half its power in sparks, with that many minutes of half-life', () => {
    const world = worldWith({
      events: [wand({ place: at(5) }), { kind: 'destroy', at: 0, what: 'Wand' }],
    })
    expect(rows(world, 75 * MINUTE)).toEqual([['Wand', 'cloud', null, 5, 37.5]])
  })
})

describe('active magic', () => {
  test('a creature’s aura becomes clinging of the same strength when it dies', () => {
    const world = worldWith({
      people: [exarch],
      events: [
        { kind: 'creature', at: 0, who: 10, amount: 20 },
        { kind: 'end', at: HOUR, what: 'Exarch' },
      ],
    })
    expect(rows(world, HOUR - 1)).toEqual([['Exarch', 'active', 'Exarch', 0, 20]])
    expect(rows(world, HOUR + 20 * MINUTE)).toEqual([['Exarch', 'clinging', 'Exarch', 0, 10]])
  })

  test('an expiry comes before the events of its second', () => {
    const world = worldWith({
      people: [exarch],
      events: [cone({ duration: 60 }), { kind: 'end', at: 60, what: 'Cone of Cold' }],
    })
    expect(flagsOf(world)).toEqual([
      [101, 'Did nothing: no “Cone of Cold” is active at that time.'],
    ])
  })

  test('an enchantment has no cloud, and an effect with no spell level no residue', () => {
    const ward = {
      kind: 'enchantment',
      at: 0,
      what: 'Ward',
      place: at(9),
      spellLevel: 2,
      casterLevel: 5,
    }
    const world = worldWith({
      people: [exarch],
      events: [ward, cone({ spellLevel: undefined, effect: 9 })],
    })
    expect(rows(world, DAY)).toEqual([['Ward', 'active', null, 9, 10]])
    expect(rows(world, 0)).toHaveLength(1)
  })
})

describe('journeys', () => {
  const journey = { kind: 'move', at: 0, who: 10, via: [at(100)], place: at(100, 300), takes: 400 }

  test('the token moves at an even speed, and leaves a trail at the start and each waypoint', () => {
    const world = worldWith({ people: [exarch], events: [wand({ who: 10 }), journey] })
    expect(world.at(50).presence(10).spot).toMatchObject(at(50))
    expect(world.at(250).presence(10).spot).toMatchObject(at(100, 150))
    expect(world.at(400).presence(10)).toMatchObject({ spot: at(100, 300), journey: undefined })
    const trails = world.at(400).auras.filter(({ kind }) => kind === 'trail')
    expect(trails.map(({ spot, part }) => [spot.x, part.decaysFrom, part.start])).toEqual([
      [0, 0, 1.5],
      [100, 100, 1.5],
    ])
  })

  test('a later move cuts it short, and a casting on the way is where the caster is', () => {
    const events = [journey, cone({ at: 40 }), { kind: 'move', at: 60, who: 10, place: at(7) }]
    const world = worldWith({ people: [exarch], events })
    expect(rows(world, 500).map(([, kind, , x]) => [kind, x])).toEqual([
      ['cloud', 40],
      ['clinging', 7],
    ])
  })
})

describe('absorbing', () => {
  const absorb = (time, amount, more = {}) => ({
    kind: 'absorb',
    at: time,
    who: 10,
    what: 'Cone of Cold',
    amount,
    ...more,
  })

  test('clinging is only erased, and asking for too much is flagged', () => {
    const world = worldWith({
      people: [exarch],
      events: [cone(), absorb(0, 9, { part: 'clinging' })],
    })
    expect(rows(world, 0)).toEqual([['Cone of Cold', 'cloud', null, 0, 45]])
    expect(world.at(0).presence(10).pool).toBe(0)
    expect(flagsOf(world)).toEqual([[101, 'Took only 4.5 of 9 twinkles: there were no more.']])
  })

  test('spending takes the oldest gain first, and each lapses after a day', () => {
    const events = [
      cone(),
      absorb(0, 10),
      absorb(60, 6),
      { kind: 'spend', at: 120, who: 10, amount: 7 },
    ]
    const world = worldWith({ people: [exarch], events })
    expect([DAY - 1, DAY, DAY + 60].map((time) => world.at(time).presence(10).pool)).toEqual([
      9, 6, 0,
    ])
  })

  test('rolls take caster level a round, and a natural 2 takes nothing', () => {
    const scene = worldWith({ people: [exarch], events: [cone()] }).at(0)
    const [{ part }] = scene.auras
    const dice = [2, 3, 10, 20]
    const { attempts, reached } = attemptAbsorbing(scene, part, exarch, belowTwinkles(25), () =>
      dice.shift(),
    )
    expect(attempts.map(({ at: time, taken }) => [time, taken])).toEqual([
      [0, 0],
      [6, 9],
      [12, 9],
      [18, 9],
    ])
    expect(reached).toBe(true)
    expect(forecastAbsorbing(scene, part, exarch, harderThan(12, scene.rules))).toEqual({
      fewestRounds: 4,
      expectedRounds: 4,
    })
  })
})

test('an event whose person or map is gone is flagged and does nothing', () => {
  const events = [cone({ who: 99 }), cone({ place: at(0, 0, 99) }), cone({ who: 11 })]
  const world = worldWith({ people: [exarch, commoner(11, 'Odo')], events })
  expect(rows(world, 0)).toEqual([])
  expect(flagsOf(world).map(([, message]) => message)).toEqual([
    'Did nothing: someone in it has been deleted.',
    'Did nothing: its map has been deleted.',
    'Did nothing: Odo is on no map at that time.',
  ])
})

test('a casting outlives its deleted target, less what they bore', () => {
  const world = worldWith({ people: [exarch], events: [cone({ target: 99, duration: 60 })] })
  expect(rows(world, 0).map(([, kind]) => kind)).toEqual(['cloud', 'clinging'])
  expect(flagsOf(world)).toEqual([])
})

test('what someone did on a deleted map happens on no other', () => {
  const moveTo = (time, place) => ({ kind: 'move', at: time, who: 10, place })
  const events = [moveTo(0, at(0, 0, 99)), cone(), moveTo(1, at(7)), cone({ at: 1, what: 'Back' })]
  const world = worldWith({ people: [exarch], events })
  expect(rows(world, 1).map(([name, , , x]) => [name, x])).toEqual([
    ['Back', 7],
    ['Back', 7],
  ])
  expect(flagsOf(world).map(([, message]) => message)).toEqual([
    'Its map has been deleted, so Exarch is on no map until they move again.',
    'Did nothing: Exarch is on no map at that time.',
  ])
})

test('either half of the rules can be switched off', () => {
  const setting = { people: [exarch, commoner(11, 'Odo', at(5))], events: [cone()] }
  const counts = (rules) => {
    const scene = worldWith({ ...setting, rules }).at(0)
    return [scene.auras.length, scene.presence(11).conditions.length]
  }
  expect([counts({ residue: false }), counts({ witnesses: false })]).toEqual([
    [0, 1],
    [3, 0],
  ])
})
