import { clamp } from '../numbers'

export const DIE_SIDES = 20
/** Under Hökaland's Spellcraft a natural 1 or 2 fails, whatever the DC. */
export const HIGHEST_FUMBLE = 2

export function spellcraftSucceeds(die: number, bonus: number, dc: number): boolean {
  return die > HIGHEST_FUMBLE && die + bonus >= dc
}

export function spellcraftChance(bonus: number, dc: number): number {
  const leastDie = Math.max(HIGHEST_FUMBLE + 1, dc - bonus)
  return clamp(DIE_SIDES + 1 - leastDie, 0, DIE_SIDES) / DIE_SIDES
}
