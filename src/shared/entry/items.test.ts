import { expect, test } from 'vitest'
import { at, cone, HOUR, mage, wand, worldWith } from '../world/campaigns.fixture'
import { reviseItem } from './items'
import { saveEvent, withListedName } from './logging'

const withWand = () =>
  worldWith({ people: [mage(10, 'Exarch', at(0))], events: [wand({ who: 10, at: 9 * HOUR })] })
const { campaign } = withWand()
const edited = (...edits) =>
  edits.reduce((draft, edit) => reviseItem(campaign, draft, { ...draft, ...edit }), {
    kind: 'item',
  })

test('an item named after a spell has that spell and its school', () => {
  expect(edited({ what: 'Wand of Web' }, { what: 'Wand of enervation' })).toMatchObject({
    spells: [{ name: 'Enervation', spellLevel: 4, casterLevel: 7 }],
    school: 'Necromancy',
  })
  expect(edited({ what: 'Rod of Light' }, { what: 'Rod of Lighthouses' })).toEqual({
    kind: 'item',
    what: 'Rod of Lighthouses',
  })
})

test('spells and a school that were typed or emptied stay', () => {
  const spells = [{ spellLevel: 3, casterLevel: 9, name: 'Fireball' }]
  expect(edited({ spells }, { what: 'Wand of Web' })).toMatchObject({ spells, school: 'Evocation' })
  expect(edited({ school: 'Illusion' }, { spells }).school).toBe('Illusion')
  expect(edited({ what: 'Wand of Web' }, { school: undefined }, { who: 10 }).school).toBeUndefined()
  expect(edited({ what: 'Wand of Web' }, { spells: undefined }).spells).toBeUndefined()
})

test('a logged item’s school follows its spells, but they no longer follow its name', () => {
  const logged = [{ what: 'Wand of Web' }, { id: 100 }]
  const spells = [{ spellLevel: 3, casterLevel: 5, name: 'Fireball' }]
  expect(edited(...logged, { spells }).school).toBe('Evocation')
  expect(edited(...logged, { what: 'Wand of Light' }).spells).toMatchObject([{ name: 'Web' }])
})

test('an item entered now can be smashed in the past, in one undo step', () => {
  const world = withWand()
  const smash = { id: 200, kind: 'destroy', at: HOUR, what: 'Wand', of: 100 }
  const undo = world.campaign.apply(saveEvent(world.campaign, smash).patch)
  expect(world.flags(9 * HOUR).size).toBe(0)
  expect(world.at(HOUR).auras.map(({ kind }) => kind)).toContain('cloud')
  world.campaign.apply(undo)
  expect(world.campaign.orderedEvents).toMatchObject([{ at: 9 * HOUR }])
})

test('a listed spell gets its capitals, and any other stays as typed', () => {
  const named = (what) => withListedName(campaign, cone({ what })).what
  expect(['animate dead', 'dark rite'].map(named)).toEqual(['Animate Dead', 'dark rite'])
})
