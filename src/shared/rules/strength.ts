import type { ItemSpell } from '../campaign/event'
import { settle, sum } from '../numbers'
import type { HouseRules } from './house-rules'

export const TWINKLES_PER_SPARK = 10
export const SPARKS_PER_SLOT = 3

export function spellPower(spellLevel: number, casterLevel: number, rules: HouseRules): number {
  return (spellLevel === 0 ? rules.cantripLevel : spellLevel) * casterLevel
}

export function itemPower(spells: readonly ItemSpell[], rules: HouseRules): number {
  return sum(spells.map((spell) => spellPower(spell.spellLevel, spell.casterLevel, rules)))
}

export function destructionSparks(power: number): number {
  return power / 2
}

/** In the calendar's minutes. */
export function halfLifeMinutes(strength: number, rules: HouseRules): number {
  return strength * rules.halfLifePerTwinkle
}

/** `elapsed` and `halfLife` may be in any one unit. */
export function decayed(
  start: number,
  elapsed: number,
  halfLife: number,
  rules: HouseRules,
): number {
  if (elapsed <= 0) return start
  const halvings = elapsed / halfLife
  return start * Math.exp(-Math.LN2 * (rules.smoothDecay ? halvings : Math.floor(settle(halvings))))
}

export function isSpent(twinkles: number, rules: HouseRules): boolean {
  return settle(twinkles) < rules.spentBelow
}

/** A number of half-lives after which residue of this strength is certain to be spent. */
export function halvingsUntilSpent(start: number, rules: HouseRules): number {
  return Math.max(0, Math.floor(Math.log2(start / rules.spentBelow) + 1.000001))
}
