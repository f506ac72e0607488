import type { Campaign } from '../campaign/campaign'
import { deadAt } from '../campaign/deaths'
import type { Id, Moment } from '../campaign/fields'
import type { Person } from '../campaign/person'
import { dcOf } from '../rules/dc'
import { isSpent } from '../rules/strength'
import { lastMomentWithin } from '../world/fading'
import { isActive, type Part, twinklesOf } from '../world/part'
import type { Phase } from './futures'

/** The party without its dead, by name. */
export function playerCharacters(campaign: Campaign, moment = campaign.now): Person[] {
  const dead = deadAt(campaign, moment)
  const party = campaign.all('people').filter(({ id, type }) => type === 'pc' && !dead.has(id))
  return party.sort((a, b) => a.name.localeCompare(b.name))
}

export function isPlayerCharacter(campaign: Campaign, id: Id | undefined): boolean {
  return campaign.get('people', id)?.type === 'pc'
}

/** When a part starts to count in a player character's scan: the party's own only once it ends. */
export function countsFrom(campaign: Campaign, part: Part, scanner?: Person): Moment {
  const { leaveOutCarried, leaveOutParty } = campaign.rules
  if (leaveOutCarried && part.anchor === scanner?.id) return Infinity
  if (!leaveOutParty) return -Infinity
  if (isPlayerCharacter(campaign, part.leftBy)) return Infinity
  const isOnParty = typeof part.anchor === 'number' && isPlayerCharacter(campaign, part.anchor)
  // Clinging is residue from its first second, so for it this changes nothing.
  return isOnParty ? part.decaysFrom : -Infinity
}

/** The lowest DC that a character could get by standing in the right place. */
export function easiestDc(
  campaign: Campaign,
  { from, parts }: Phase,
  scanner: Person,
): number | undefined {
  const { rules } = campaign
  let easiest: number | undefined
  for (const part of parts) {
    if (countsFrom(campaign, part, scanner) > from) continue
    const twinkles = twinklesOf(part, from, rules)
    if (isSpent(twinkles, rules)) continue
    easiest = Math.min(easiest ?? Infinity, dcOf(twinkles, isActive(part, from), rules))
  }
  return easiest
}

/** The last second at which this natural die makes an origin out. Infinity if it always will. */
export function lastChance(
  campaign: Campaign,
  phases: readonly Phase[],
  scanner: Person,
  die: number,
): Moment | undefined {
  let last: Moment | undefined
  for (let index = phases.length - 1; index >= 0 && last === undefined; index--) {
    const { from, parts } = phases[index] as Phase
    const end = (phases[index + 1]?.from ?? Infinity) - 1
    for (const part of parts) {
      const start = Math.max(from, (last ?? -Infinity) + 1, countsFrom(campaign, part, scanner))
      if (start > end || start === Infinity) continue
      const lasts = lastMomentWithin(part, die + scanner.spellcraft, start, campaign.rules)
      if (lasts !== undefined) last = Math.min(lasts, end)
    }
  }
  return last
}
