import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Campaign } from '../campaign/campaign'
import { Refusal } from '../refusal'
import { formatItemSpells, parseItemSpells, withLevels } from './item-spells'

test('a spell that is only named gets its levels from the list', () => {
  const typed = 'fireball + 2x9 Web + light + 1x1 "a + sleep + b"'
  expect(parseItemSpells(withLevels(new Campaign({}), typed))).toEqual([
    { spellLevel: 3, casterLevel: 5, name: 'Fireball' },
    { spellLevel: 2, casterLevel: 9, name: 'Web' },
    { spellLevel: 0, casterLevel: 1, name: 'Light' },
    { spellLevel: 1, casterLevel: 1, name: 'a + sleep + b' },
  ])
})

test('reads levels and optional names', () => {
  expect(parseItemSpells(' 3 X 5 Dispel Magic, Greater+1×5 ')).toEqual([
    { spellLevel: 3, casterLevel: 5, name: 'Dispel Magic, Greater' },
    { spellLevel: 1, casterLevel: 5 },
  ])
})

test.each(['', 'fireball', '3x', '3x5, 1x5', '3x5.5', '3x5 1x5', '3x5 + wand'])(
  'refuses “%s”',
  (text) => expect(() => parseItemSpells(text)).toThrow(Refusal),
)

test('any names come back as they were written', () => {
  const name = fc.string({ unit: fc.constantFrom(...'ax15+", .') }).map((text) => text.trim())
  const spell = fc
    .record({ spellLevel: fc.nat(9), casterLevel: fc.integer({ min: 1, max: 20 }), name })
    .map((entry) => ({ ...entry, name: entry.name || undefined }))
  fc.assert(
    fc.property(fc.array(spell, { minLength: 1 }), (spells) => {
      expect(parseItemSpells(formatItemSpells(spells))).toEqual(spells)
    }),
  )
})
