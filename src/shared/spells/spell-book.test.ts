import { expect, test } from 'vitest'
import { Campaign } from '../campaign/campaign'
import { allSpells, castDefaults, findSpell } from './spell-book'

function defaultsOf(name: string, casterLevel: number, campaign = new Campaign()) {
  const spell = findSpell(campaign, name)
  return spell && castDefaults(spell, casterLevel, campaign.calendar)
}

test.each([
  ['cone of cold', 9, { spellLevel: 5, school: 'Evocation' }],
  ['Fireball', 5, { spellLevel: 3, school: 'Evocation', area: 20 }],
  ['Mage Armor', 11, { spellLevel: 1, school: 'Conjuration', duration: 11 * 3600 }],
  ['Acid Arrow', 8, { spellLevel: 2, school: 'Conjuration', duration: 18 }],
  ['Greater Dispel Magic', 11, { spellLevel: 6, school: 'Abjuration' }],
  ['mass bull’s strength', 11, { spellLevel: 6, school: 'Transmutation', duration: 660 }],
  ['Arcane Lock', 3, { spellLevel: 2, school: 'Abjuration', duration: 'permanent' }],
  ['Heal', 11, { spellLevel: 6, school: 'Conjuration' }],
  ['Holy Smite', 7, { spellLevel: 4, school: 'Evocation', area: 20 }],
])('%s at caster level %i', (name, casterLevel, expected) => {
  expect(defaultsOf(name, casterLevel)).toEqual(expected)
})

test('the GM’s own spell takes a built-in one’s place until it is undone', () => {
  const campaign = new Campaign()
  const count = allSpells(campaign).length
  const undo = campaign.apply({
    put: { spells: [{ id: 1, name: 'FIREBALL', levels: { Any: 4 } }] },
  })
  expect(defaultsOf('Fireball', 5, campaign)).toEqual({ spellLevel: 4 })
  expect(allSpells(campaign)).toHaveLength(count)
  campaign.apply(undo)
  expect(defaultsOf('Fireball', 5, campaign)?.spellLevel).toBe(3)
})
