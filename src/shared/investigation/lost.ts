import type { Campaign } from '../campaign/campaign'
import type { Id, Moment } from '../campaign/fields'
import { firstOccurrences, type Occurrence } from '../campaign/occurrences'
import { isDetectMagic } from '../detection/survey'
import { spellcraftChance } from '../rules/check'
import type { Aura } from '../world/aura'
import { type Origin, originKey } from '../world/part'
import { worldOf } from '../world/world'
import { type Clue, clueAt, clueAuras, firstFinds, isByParty } from './clues'
import { easiestDc, playerCharacters } from './findable'
import { isOrigin, makesOrigin, partsOfEach } from './origins'

export interface LostClues {
  /** Each as it was at the start, or when it arose. The party's own doings come last. */
  clues: Clue[]
  /** How many more there are. */
  more: number
}

/** Past this many new origins, the rest are counted without asking whether anyone could find them. */
const MOST_EXAMINED = 500

/**
 * The clues that nobody has found, that a player character could make out at `from` or when they
 * arise, and that none can at `to`. A recurring event counts once, by the first of it to be lost.
 */
export function cluesLostBetween(
  campaign: Campaign,
  from: Moment,
  to: Moment,
  limit = 12,
): LostClues {
  if (to <= from || !campaign.rules.residue || playerCharacters(campaign).length === 0) {
    return { clues: [], more: 0 }
  }
  const atStart = findableAt(campaign, from).sort((a, b) => a.at - b.at)
  const remaining = new Set(findableAt(campaign, to).map(originKey))
  const finds = firstFinds(campaign)
  const isAtStake = (origin: Occurrence): boolean => {
    const key = originKey(origin)
    return !remaining.has(key) && !finds.has(key)
  }

  const lost = new Map<Id, Occurrence>()
  for (const origin of atStart.filter(isAtStake)) {
    if (!lost.has(origin.event.id)) lost.set(origin.event.id, origin)
  }
  const arising = firstOccurrences(campaign, from, to).filter(
    (origin) =>
      makesOrigin(origin.event) &&
      !isDetectMagic(origin.event) &&
      !lost.has(origin.event.id) &&
      isAtStake(origin),
  )
  for (const origin of arising.slice(0, MOST_EXAMINED)) {
    const isIt = ({ part }: Aura): boolean => isOrigin(part.origin, origin)
    if (findableAt(campaign, origin.at, isIt).length > 0) lost.set(origin.event.id, origin)
  }

  const clues = [...lost.values()]
    .sort((a, b) => Number(isByParty(campaign, a)) - Number(isByParty(campaign, b)))
    .slice(0, limit)
    .flatMap((origin) => clueAt(campaign, origin, Math.max(from, origin.at)) ?? [])
  return { clues, more: lost.size - clues.length + Math.max(0, arising.length - MOST_EXAMINED) }
}

/** The origins that some player character has a chance of making out. */
function findableAt(campaign: Campaign, from: Moment, only?: (aura: Aura) => boolean): Origin[] {
  const { auras, state } = worldOf(campaign).at(from)
  const party = playerCharacters(campaign)
  const origins = clueAuras(campaign, only ? auras.filter(only) : auras, from).map(
    ({ part }) => part.origin,
  )
  const parts = partsOfEach(state, origins)
  return origins.filter((_, index) =>
    party.some((person) => {
      const dc = easiestDc(campaign, { from, parts: parts[index] ?? [] }, person)
      return dc !== undefined && spellcraftChance(person.spellcraft, dc) > 0
    }),
  )
}
