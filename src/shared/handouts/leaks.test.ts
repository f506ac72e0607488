import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { blankMap } from '../campaign/map'
import {
  anyEvent,
  at,
  commoner,
  cone,
  MAP,
  mage,
  TROUPE,
  worldWith,
} from '../world/campaigns.fixture'
import { handoutOf, outputsOf, scanOf } from './handouts.fixture'
import { layOut } from './layout'
import { sheetOf } from './sheet'
import { witnessCard } from './witness-card'

const people = TROUPE.map((person) => ({ ...person, alias: `stranger ${person.id}` }))
const secret = fc.string({ minLength: 1, maxLength: 8 }).map((text) => `secret${text}`)
/** The scanner lives through it, since the dead cannot scan. */
const story = fc.array(
  anyEvent
    .filter(({ kind, who }) => kind !== 'death' || who !== 10)
    .map(({ repeat, ...event }) => ({ ...event, school: 'Evocation', at: event.at / 4 })),
  { minLength: 3, maxLength: 14, size: 'max' },
)
const request = fc.record({
  at: fc.integer({ min: 60, max: 150 }).map((minutes) => minutes * 60),
  facing: fc.option(fc.nat(359), { nil: undefined }),
  rounds: fc.constantFrom(1, 2, 3, 3, 3),
  die: fc.integer({ min: 1, max: 20 }),
})
const ORIGINS = ['cast', 'item', 'creature']

describe('changing what the character did not learn changes no output', () => {
  it('holds for names, notes, ids, unlearned spells and schools, and magic out of range', () => {
    let aurasSeen = 0
    fc.assert(
      fc.property(story, request, secret, fc.nat(20), (events, asked, word, shift) => {
        const world = worldWith({ people, events })
        const { sums } = scanOf(world, asked)
        const learned = (index) =>
          sums.auras.find(({ origin }) => origin === `${100 + index}`)?.learned ?? []
        // Later events find an origin by its name, so one name changes everywhere or nowhere.
        const known = events.filter((_, index) => learned(index).includes('spell'))
        const renamed = (what) => (known.some((event) => event.what === what) ? what : what + word)
        const other = worldWith({
          settings: { name: word, seed: shift },
          maps: [{ ...blankMap(MAP, word), world: word, plane: word }],
          people: [
            ...people.map((person) => ({ ...person, name: word + person.id, note: word })),
            mage(50, word, at(5000)),
          ],
          events: [
            ...Array.from({ length: shift }, () => cone({ who: 50, what: word, note: word })),
            ...events.map((event, index) => ({
              ...event,
              note: word,
              what: event.what && renamed(event.what),
              school: learned(index).includes('school') ? event.school : word,
            })),
          ],
        })
        const handout = handoutOf(world, asked)
        aurasSeen += handout.findings[0].entries.length
        expect(outputsOf(handoutOf(other, asked))).toEqual(outputsOf(handout))
      }),
      { numRuns: 400 },
    )
    expect(aurasSeen).toBeGreaterThan(100)
  })

  it('holds for auras in the area that were not made out', () => {
    let removed = 0
    fc.assert(
      fc.property(story, request, (all, asked) => {
        const events = all.filter(({ kind }) => ORIGINS.includes(kind))
        const world = worldWith({ people, events })
        const { sums, perception } = scanOf(world, asked)
        const madeOut = sums.auras.filter((aura) => aura.madeOut).map(({ origin }) => origin)
        // With none made out, the character learns the band of them all together.
        if (perception.present && madeOut.length === 0) return
        removed += sums.auras.length - madeOut.length
        const found = events.filter((_, index) => madeOut.includes(`${100 + index}`))
        const emptier = worldWith({ people, events: found })
        expect(outputsOf(handoutOf(emptier, asked))).toEqual(outputsOf(handoutOf(world, asked)))
      }),
      { numRuns: 200 },
    )
    expect(removed).toBeGreaterThan(50)
  })

  it('holds for the caster, the radius, the roll, and exact figures within their brackets', () => {
    const casting = fc.record({
      who: fc.constantFrom(11, 12, undefined),
      radius: fc.integer({ min: 1, max: 200 }),
      casterLevel: fc.integer({ min: 6, max: 9 }),
      at: fc.nat(200),
      effect: fc.nat(99),
    })
    const outputs = (fields, die) => {
      const world = worldWith({ people, events: [cone({ ...fields, place: at(25, 25) })] })
      return outputsOf(handoutOf(world, { at: 300, die }))
    }
    const first = outputs({}, 20)
    expect(first.markdown).toContain('You recognise Cone of Cold')
    fc.assert(
      fc.property(casting, fc.integer({ min: 5, max: 20 }), (fields, die) => {
        expect(outputs(fields, die)).toEqual(first)
      }),
    )
  })

  it('holds for a witness’s card', () => {
    const card = (fields) => {
      const witnesses = [...people, commoner(20, 'Tam', at(5))]
      const { campaign } = worldWith({ people: witnesses, events: [cone(fields)] })
      return outputsOf(witnessCard(campaign, { id: 100, at: 0 }, 20))
    }
    const casting = fc.record({
      who: fc.constantFrom(10, 11),
      what: secret,
      school: secret,
      note: secret,
      spellLevel: fc.integer({ min: 4, max: 9 }),
      casterLevel: fc.integer({ min: 1, max: 20 }),
    })
    fc.assert(fc.property(casting, (fields) => void expect(card(fields)).toEqual(card({}))))
  })
})

it('gives the same handout for a natural 1 as for an empty room', () => {
  const fumbled = handoutOf(worldWith({ people, events: [cone({ who: 11 })] }), { die: 1 })
  expect(fumbled).toEqual(handoutOf(worldWith({ people }), { die: 17 }))
  expect(outputsOf(fumbled).markdown).toContain('You sense no magic here.')
})

it('leaves no trace of a dropped aura in the count, the numbers or the chart', () => {
  const weak = cone({ who: undefined, place: at(-20), spellLevel: 2 })
  const both = handoutOf(worldWith({ people, events: [cone({ place: at(80) }), weak] }))
  expect(both.findings[0].entries.map(({ band }) => band)).toEqual(['Moderate', 'Faint'])
  both.findings[0].entries[0].dropped = true
  expect(outputsOf(both)).toEqual(outputsOf(handoutOf(worldWith({ people, events: [weak] }))))
})

it('frames a small map by its picture and the auras that are left, and a diagram by neither', () => {
  const chartOf = (side, picture, entries) => {
    const handout = handoutOf(worldWith({ people, events: [cone({ place: at(5) })] }))
    const [finding] = handout.findings
    const map = { image: 'map.png', left: -side / 2, top: -side / 2, width: side, height: side }
    const ground = { ...finding.ground, map, crop: { asset: 'crop.jpg', from: 'map.png' } }
    const findings = [{ ...finding, ground, entries: [...finding.entries, ...entries] }]
    const sheet = sheetOf({ ...handout, picture, findings })
    return layOut(sheet, new Map([['crop.jpg', 'crop']])).body
  }
  const dropped = { text: 'Far off', band: 'Dim', live: false, east: 55, south: 0, dropped: true }
  expect(chartOf(30, 'players', [])).not.toBe(chartOf(500, 'players', []))
  expect(chartOf(30, 'players', [dropped])).toBe(chartOf(30, 'players', []))
  expect(chartOf(30, 'diagram', [])).toBe(chartOf(500, 'diagram', []))
})
