import type { Calendar } from '../calendar/calendar'
import type { Campaign } from '../campaign/campaign'
import { derived } from '../campaign/derived'
import { sum } from '../numbers'
import { nameKey } from '../words'
import { amountAt, type DurationFormula } from './formula'
import type { Spell } from './spell'
import { builtInSpells } from './srd'

interface Book {
  spells: Spell[]
  byKey: Map<string, Spell>
}

const alphabet = new Intl.Collator('en')

/** The same for "Dispel Magic, Greater" and "greater dispel magic", and for either apostrophe. */
export function spellKey(name: string): string {
  const [head = '', ...rest] = name.replace(/['’‘`]/g, '').split(/[,()]/)
  return nameKey([...rest, head].join(' '))
}

const bookOf = derived(['spells'], (campaign): Book => {
  const every = [...builtInSpells(), ...campaign.all('spells')]
  const byKey = new Map(every.map((spell) => [spellKey(spell.name), spell]))
  return { byKey, spells: [...byKey.values()].sort((a, b) => alphabet.compare(a.name, b.name)) }
})

/** By name. The GM's own spell takes the place of a built-in one of the same name. */
export function allSpells(campaign: Campaign): readonly Spell[] {
  return bookOf(campaign).spells
}

export function findSpell(campaign: Campaign, name: string): Spell | undefined {
  return bookOf(campaign).byKey.get(spellKey(name))
}

/** The wizard's or sorcerer's level, else the lowest class level, else the lowest domain level. */
export function spellLevelOf({ levels, domains = {} }: Spell): number {
  const byClass = Object.values(levels)
  const lowest = Math.min(...(byClass.length > 0 ? byClass : Object.values(domains)))
  return levels.Wiz ?? levels.Sor ?? lowest
}

export interface CastDefaults {
  spellLevel: number
  school?: string
  /** In seconds. */
  duration?: number | 'permanent'
  /** A radius in feet. */
  area?: number
}

export function castDefaults(spell: Spell, casterLevel: number, calendar: Calendar): CastDefaults {
  const duration = durationAt(spell.duration, casterLevel, calendar)
  const area = sum((spell.area ?? []).map((term) => amountAt(term, casterLevel)))
  return {
    spellLevel: spellLevelOf(spell),
    ...(spell.school && { school: spell.school }),
    ...(duration && { duration }),
    ...(area && { area }),
  }
}

function durationAt(
  formula: DurationFormula | undefined,
  casterLevel: number,
  calendar: Calendar,
): CastDefaults['duration'] {
  if (formula === 'permanent') return formula
  if (typeof formula !== 'object') return undefined
  const secondsIn = { ...calendar.seconds, second: 1 }
  const seconds = formula.map((term) => amountAt(term, casterLevel) * secondsIn[term.unit])
  return Math.round(sum(seconds))
}
