import type { Campaign } from '../campaign/campaign'
import type { Id, Moment } from '../campaign/fields'
import { firstOccurrences, latestTime, type Occurrence } from '../campaign/occurrences'
import { isDetectMagic } from '../detection/survey'
import { spellcraftChance } from '../rules/check'
import type { Aura } from '../world/aura'
import { lastMomentWhere } from '../world/fading'
import { type Origin, originKey } from '../world/part'
import { worldOf } from '../world/world'
import { allFinds, type Clue, clueAt, clueAuras, cluesOnMakers, isByParty } from './clues'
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
 * arise, and that none can at `to`. A recurring event is one clue, lost with the last of its times.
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
  const remaining = new Set(findableAt(campaign, to).map(({ event }) => event.id))
  const finds = allFinds(campaign)
  const isLeft = ({ event }: Occurrence): boolean => remaining.has(event.id)
  const isFound = (origin: Occurrence): boolean => finds.has(originKey(origin))

  const lost = new Map<Id, Occurrence>()
  for (const origin of atStart) {
    if (!isLeft(origin) && !isFound(origin)) lost.set(origin.event.id, origin)
  }
  const arising = firstOccurrences(campaign, from, to).filter(
    (origin) =>
      makesOrigin(origin.event) &&
      !isDetectMagic(origin.event) &&
      !lost.has(origin.event.id) &&
      !isLeft(origin) &&
      !isFound(origin),
  )
  for (const origin of arising.slice(0, MOST_EXAMINED)) {
    if (arisesFindable(campaign, origin)) lost.set(origin.event.id, origin)
  }

  const listed = [...lost.values()]
    .sort((a, b) => Number(isByParty(campaign, a)) - Number(isByParty(campaign, b)))
    .slice(0, limit)
  const clues = listed
    .flatMap((origin) => {
      const last = lastFindable(campaign, origin, to)
      // The last of its times may have been absorbed, and so be outlasted.
      return (last.at === origin.at ? [last] : [origin, last])
        .flatMap((one) => clueAt(campaign, one, Math.max(from, one.at)) ?? [])
        .sort((a, b) => (a.deadline ?? from) - (b.deadline ?? from))
        .slice(-1)
    })
    .filter(({ origin }) => !isFound(origin))
  const onMakers = cluesOnMakers(campaign, from)
    .filter(({ deadline }) => deadline !== undefined && deadline < to)
    .slice(0, limit)
  return {
    clues: [...onMakers, ...clues],
    more: lost.size - listed.length + Math.max(0, arising.length - MOST_EXAMINED),
  }
}

/** Of a findable occurrence and those after it. They stop being so if the caster dies. */
function lastFindable(campaign: Campaign, first: Occurrence, to: Moment): Occurrence {
  const { event } = first
  const lastBy = (by: Moment): Occurrence => ({ event, at: latestTime(campaign, event, by) })
  const holds = (by: Moment): boolean =>
    lastBy(by).at === first.at || arisesFindable(campaign, lastBy(by))
  return lastBy(holds(to) ? to : lastMomentWhere(holds, first.at, to))
}

function arisesFindable(campaign: Campaign, origin: Occurrence): boolean {
  return findableAt(campaign, origin.at, ({ part }) => isOrigin(part.origin, origin)).length > 0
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
