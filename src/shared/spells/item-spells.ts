import type { Campaign } from '../campaign/campaign'
import type { ItemSpell } from '../campaign/event'
import { Refusal } from '../refusal'
import type { Spell } from './spell'
import { findSpell, spellLevelOf } from './spell-book'

const ENTRY = /\s*(\d+)\s*[x×*]\s*(\d+)\s*(?:"((?:[^"]|"")*)"\s*|([^+"]*))(?:\+|$)/iy

/** Reads `3x5 + 1x5`: spell level x caster level, each with a name after it if it has one. */
export function parseItemSpells(text: string): ItemSpell[] {
  const spells: ItemSpell[] = []
  const line = text.trim()
  ENTRY.lastIndex = 0
  do {
    const [, spellLevel, casterLevel, quoted, bare = ''] = ENTRY.exec(line) ?? refuse()
    // "3x5, 1x5" would otherwise pass for one spell with an odd name.
    if (!isPlain(bare)) refuse()
    const name = (quoted?.replaceAll('""', '"') ?? bare).trim()
    spells.push({
      spellLevel: Number(spellLevel),
      casterLevel: Number(casterLevel),
      ...(name && { name }),
    })
  } while (ENTRY.lastIndex < line.length)
  return spells
}

/** Gives each spell that is only named its level, and the lowest caster level of a wizard who has it. */
export function withLevels(campaign: Campaign, text: string): string {
  return text.replace(/(?:"[^"]*"|[^+])+/g, (entry) => {
    const spell = findSpell(campaign, entry)
    return spell ? formatItemSpells([asItemSpell(spell)]) : entry
  })
}

export function asItemSpell(spell: Spell): ItemSpell {
  const spellLevel = spellLevelOf(spell)
  return { spellLevel, casterLevel: Math.max(1, 2 * spellLevel - 1), name: spell.name }
}

export function formatItemSpells(spells: readonly ItemSpell[]): string {
  return spells
    .map(({ spellLevel, casterLevel, name = '' }) => {
      const label = isPlain(name) ? name : `"${name.replaceAll('"', '""')}"`
      return `${spellLevel}x${casterLevel} ${label}`.trim()
    })
    .join(' + ')
}

function isPlain(name: string): boolean {
  return !/^[.,;\d]|[+"]|\d\s*[x×*]\s*\d/i.test(name)
}

function refuse(): never {
  throw new Refusal(
    'Enter each spell as spell level x caster level, joined by +, such as 3x5 Fireball + 1x5.',
    'spells',
  )
}
