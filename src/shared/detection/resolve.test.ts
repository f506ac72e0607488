import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { scanSchema } from '../campaign/scan'
import { spellcraftChance, spellcraftSucceeds } from '../rules/check'
import { at, cone, mage, MINUTE, wand, worldWith } from '../world/campaigns.fixture'
import { discTouches } from './area'
import { narrate } from './narration'
import { isOutdated, outdatedPart, resolveScan, sumsAsTold } from './resolve'
import { survey } from './survey'

const exarch = mage(10, 'Exarch', at(40), { type: 'pc' })
const mirel = mage(11, 'Mirel', at(0), { type: 'pc', spellcraft: 0 })
const request = { at: 0, who: 11, rounds: 3, die: 20, modifier: 0, include: {} }
const scan = (setting, fields = {}) =>
  resolveScan(worldWith({ people: [exarch, mirel], ...setting }), { ...request, ...fields })

test('a disc is in the quarter circle exactly when some point of the area is in the disc', () => {
  const spot = (east, south) => ({ ...at(east, south), top: 1, east, south })
  const offset = fc.integer({ min: -100, max: 100 })
  fc.assert(
    fc.property(
      offset,
      offset,
      fc.integer({ min: 1, max: 40 }),
      fc.nat(359),
      (east, south, radius, facing) => {
        let nearest = Infinity
        for (let turn = -45; turn <= 45; turn += 0.5) {
          const angle = ((facing + turn) * Math.PI) / 180
          for (let out = 0; out <= 60; out += 0.5) {
            nearest = Math.min(
              nearest,
              Math.hypot(east - out * Math.sin(angle), south + out * Math.cos(angle)),
            )
          }
        }
        fc.pre(Math.abs(nearest - radius) > 0.5)
        expect(
          discTouches({ centre: spot(0, 0), range: 60, facing }, spot(east, south), radius),
        ).toBe(nearest < radius)
      },
    ),
  )
})

test('the chance shown is the share of the twenty faces that succeed', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: -9, max: 40 }),
      fc.integer({ min: -20, max: 70 }),
      (bonus, dc) => {
        const faces = Array.from({ length: 20 }, (_, face) =>
          spellcraftSucceeds(face + 1, bonus, dc),
        )
        expect(spellcraftChance(bonus, dc)).toBe(faces.filter(Boolean).length / 20)
      },
    ),
  )
})

test('each round tells more, and only the third gives places', () => {
  const told = (rounds) => scan({ events: [cone()] }, { rounds, at: 20 * MINUTE }).perception
  expect(told(1)).toEqual({ present: true, auras: [] })
  expect(told(2)).toEqual({
    present: true,
    tally: { live: 0, residue: 1, band: 'Moderate' },
    auras: [],
  })
  expect(told(3).auras).toEqual([
    {
      live: false,
      band: 'Moderate',
      east: 40,
      south: 0,
      twinkles: '20–50',
      alsoOn: [],
      destroyedItem: false,
      school: 'Evocation',
      power: '20–50',
      age: '10 minutes to an hour',
      spell: 'Cone of Cold',
    },
  ])
})

test('with none made out, round 2 gives the band of the sum', () => {
  const events = [1, 2, 3].map(() => cone({ spellLevel: 1, casterLevel: 4 }))
  expect(scan({ events }, { die: 15 }).perception.tally).toEqual({
    live: 0,
    residue: 0,
    band: 'Faint',
  })
})

test('a natural 1 and an empty room read the same', () => {
  expect(scan({ events: [cone()] }, { die: 1, modifier: 50 }).perception).toEqual(
    scan({}).perception,
  )
})

test('the setting for bands alone withholds every figure of twinkles', () => {
  const [aura] = scan({ events: [cone()], rules: { bandOnly: true } }).perception.auras
  expect(aura).toMatchObject({ band: 'Moderate', twinkles: undefined, power: undefined })
})

test('an item gives up only what the GM has entered, and never its name', () => {
  const { perception, sums } = scan({ events: [wand({ what: 'Cursed wand', place: at(9) })] })
  expect(sums.auras[0].learned).toEqual(['age'])
  expect(JSON.stringify(perception)).not.toContain('Cursed')
})

describe('what is left out', () => {
  const events = [
    wand({ what: 'Own ring', who: 11 }),
    wand({ what: 'Friend’s wand', who: 10 }),
    { kind: 'move', at: 0, who: 10, place: at(45) },
    cone({ who: 11, what: 'Detect Magic', spellLevel: 0 }),
    wand({ what: 'Idol', place: at(9) }),
  ]
  const names = (include, people = [exarch, mirel]) =>
    survey(worldWith({ people, events }).at(0), { who: 11, include }).candidates.map(
      ({ aura }) => aura.part.origin.name,
    )

  test('by the rules', () => expect(names({})).toEqual(['Idol']))
  test('but not the party’s own, for an outsider', () =>
    expect(names({}, [exarch, { ...mirel, type: 'npc' }])).toEqual(['Friend’s wand', 'Idol']))
  test('unless the GM says otherwise', () =>
    expect(names({ 100: true, 104: false })).toEqual(['Own ring']))
})

test('a record is flagged by an edit to its past, and by nothing logged after it', () => {
  const world = worldWith({ people: [exarch, mirel], events: [cone()] })
  const record = scanSchema.parse(
    JSON.parse(JSON.stringify({ ...resolveScan(world, request), id: 200 })),
  )
  world.campaign.apply({
    put: { events: [{ kind: 'move', id: 201, at: 0, who: 11, place: at(900) }] },
  })
  expect(isOutdated(world, record)).toBe(false)
  world.campaign.apply({ put: { events: [cone({ id: 100, casterLevel: 3 })] } })
  expect(isOutdated(world, record)).toBe(true)
})

test.each([
  [undefined, cone({ id: 100, note: 'Loud.' })],
  ['sums', cone({ id: 100, at: -1 })],
  ['words', cone({ id: 100, casterLevel: 1 })],
  ['scanner', { kind: 'death', id: 101, at: 0, who: 11 }],
])('what an edit outdates in a record: %s', (part, event) => {
  const world = worldWith({ people: [exarch, mirel], events: [cone()] })
  const record = { ...resolveScan(world, request), id: 200 }
  world.campaign.apply({ put: { events: [event] } })
  expect(outdatedPart(world, record)).toBe(part)
})

describe('the GM’s sums follow the order that is read aloud', () => {
  const spell = (what, x, casterLevel) => cone({ who: undefined, what, place: at(x), casterLevel })
  function recorded() {
    const events = [spell('Far', 50, 9), spell('Near', 20, 8), spell('Weak', 10, 1)]
    const world = worldWith({ people: [mirel], events })
    const record = { ...resolveScan(world, request), id: 200 }
    return { world, record, names: () => sumsAsTold(world, record).map(({ name }) => name) }
  }

  test('even of auras that differ only in their place', () => {
    const { record, names } = recorded()
    expect(record.sums.auras.map(({ name }) => name)).toEqual(['Far', 'Near', 'Weak'])
    expect(record.perception.auras.map(({ east }) => east)).toEqual([20, 50, 10])
    expect(names()).toEqual(['Near', 'Far', 'Weak'])
  })

  test('and once an aura or the scanner has been deleted', () => {
    const { world, names } = recorded()
    world.campaign.apply({ remove: { events: [100] } })
    expect(names()).toEqual(['Near', 'Far', 'Weak'])
    world.campaign.apply({ remove: { people: [11] } })
    expect(names().slice(2)).toEqual(['Weak'])
  })
})

test('all who bear a residue equally are named, and none whom its cloud hides', () => {
  const people = [mirel, mage(12, 'Marta', at(300)), mage(13, 'Hobb', at(305), { alias: 'Butler' })]
  const events = [
    cone({ who: undefined, place: at(300), spellLevel: 9, casterLevel: 20 }),
    { kind: 'move', at: 0, who: 12, place: at(30) },
    { kind: 'move', at: 0, who: 13, place: at(15) },
  ]
  const told = (...later) =>
    narrate(scan({ people, events: [...events, ...later] }).perception, 'ft')[2].join()
  expect(told()).toMatch(
    /clings to Marta, about 30 .* just as strongly to Butler\. .* its source held/,
  )
  const absorbing = { kind: 'absorb', at: 0, who: 13, what: 'Cone of Cold', amount: 1 }
  expect(told(absorbing)).not.toContain('Butler')
  const inTheCloud = [11, 12, 13].map((who) => ({ kind: 'move', at: 0, who, place: at(300) }))
  expect(told(...inTheCloud)).not.toMatch(/Marta|Butler/)
})
