import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Refusal } from '../refusal'
import { formatItemSpells, parseItemSpells } from './item-spells'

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
