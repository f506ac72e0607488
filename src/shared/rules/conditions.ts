import type { Person, Reaction } from '../campaign/person'
import type { HouseRules } from './house-rules'

export const CONDITIONS: Record<Reaction, { name: string; meaning: string }> = {
  Awe: { name: 'Awe of Magic', meaning: 'Stands helpless for as long as magic is present.' },
  Fear: { name: 'Fear of Magic', meaning: 'Wants to flee at the first sign of magic.' },
  Distrust: { name: 'Distrust of Magic', meaning: 'Thinks ill of any use of magic.' },
  Lust: { name: 'Lust for Magic', meaning: 'Hungers for magical lore, books and items.' },
}

/** Why meeting magic leaves no mark on someone, or nothing if it can. */
export function immunityOf(person: Person, rules: HouseRules): string | undefined {
  if (person.type === 'object') return 'an object'
  if (person.magician) return 'a trained magician'
  if (person.mp > rules.nonmagicalUpToMp) return 'magical by nature'
  return person.inured ? 'inured' : undefined
}

/** A fading condition loses 1 HP for each whole day. */
export function hpAfter(startHp: number, elapsed: number, secondsPerDay: number): number {
  return Math.max(0, startHp - Math.floor(elapsed / secondsPerDay))
}
