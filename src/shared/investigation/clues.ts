import type { Campaign } from '../campaign/campaign'
import { derived } from '../campaign/derived'
import { byTimeThenEntry } from '../campaign/event-order'
import type { Moment } from '../campaign/fields'
import type { Occurrence } from '../campaign/occurrences'
import type { Person } from '../campaign/person'
import type { Scan } from '../campaign/scan'
import { tracesTo } from '../detection/resolve'
import { isDetectMagic } from '../detection/survey'
import { DIE_SIDES, spellcraftChance } from '../rules/check'
import { type Aura, type Reading, readingOf, standing, strongestFirst } from '../world/aura'
import { type Origin, originKey, type Part } from '../world/part'
import type { Scene } from '../world/scene'
import { worldOf } from '../world/world'
import { countsFrom, easiestDc, isPlayerCharacter, lastChance, playerCharacters } from './findable'
import { futuresOf, type Phase } from './futures'
import { isOrigin, partsOfEach } from './origins'

/** How one player character stands with one clue, if they scan from the best place. */
export interface Prospect {
  person: Person
  /** Nothing if they carry all that is left of it. */
  dc: number | undefined
  /** From 0 to 1. */
  chance: number
  /** The last second at which a natural 20 makes it out: Infinity for never, nothing once past. */
  deadline: Moment | undefined
  /** The same for a natural 10. */
  tenUntil: Moment | undefined
}

/** An origin that the party could find, as it is at one moment. */
export interface Clue {
  key: string
  origin: Origin
  /** Its strongest part that is not the party's own. */
  aura: Aura
  reading: Reading
  /** A player character did it, so it is no news to them. */
  byParty: boolean
  /** It is only what clings to whoever made an origin that the party has found elsewhere. */
  onMaker: boolean
  /** The first scan by a player character that made it out. */
  foundBy: Scan | undefined
  /** One for each player character, by name. */
  prospects: Prospect[]
  /** The latest of their deadlines. */
  deadline: Moment | undefined
}

const MIDDLING_DIE = 10

/** The party's scans that made each origin out, in order, by its key. */
export const allFinds = derived(['scans', 'people'], (campaign) => {
  const finds = new Map<string, [Scan, ...Scan[]]>()
  for (const scan of campaign.all('scans').sort(byTimeThenEntry)) {
    if (!isPlayerCharacter(campaign, scan.who)) continue
    for (const { origin, madeOut } of scan.sums.auras) {
      if (madeOut && !finds.get(origin)?.push(scan)) finds.set(origin, [scan])
    }
  }
  return finds
})

/** The player characters who have made an origin out by a moment, in the order that they did. */
export function findersOf(campaign: Campaign, key: string, by = Infinity): string[] {
  const finds = allFinds(campaign).get(key) ?? []
  const ids = new Set(finds.filter(({ at }) => at <= by).map(({ who }) => who))
  return [...ids].flatMap((id) => campaign.get('people', id)?.name ?? [])
}

/** Strongest first. Deadlines take planned events into account. */
export function cluesAt(campaign: Campaign, moment: Moment): Clue[] {
  const scene = worldOf(campaign).at(moment)
  return [
    ...cluesOf(campaign, scene, clueAuras(campaign, scene.auras, moment)),
    ...cluesOnMakers(campaign, moment),
  ].sort((a, b) => strongestFirst(a.aura, b.aura))
}

/** A found cloud says what was done. Who did it is a clue of its own, until a scan names them. */
export function cluesOnMakers(campaign: Campaign, moment: Moment): Clue[] {
  const scene = worldOf(campaign).at(moment)
  const isUntraced = ({ part, kind, carrier }: Aura): boolean => {
    if (kind !== 'clinging' || !carrier || carrier.type === 'pc' || !isOnMaker(part)) return false
    const key = originKey(part.origin)
    const finds = allFinds(campaign).get(key)
    return !!finds && !finds.some((scan) => tracesTo(worldOf(campaign), scan, key, carrier.id))
  }
  return cluesOf(campaign, scene, clueAuras(campaign, scene.auras.filter(isUntraced), moment), true)
}

function isOnMaker({ anchor, origin, item }: Part): boolean {
  return anchor === origin.event.who && !item
}

/** Nothing if the origin is no clue at that moment: spent, still to come, or the party's own. */
export function clueAt(campaign: Campaign, origin: Occurrence, moment: Moment): Clue | undefined {
  const scene = worldOf(campaign).at(moment)
  const auras = scene.auras.filter(({ part }) => isOrigin(part.origin, origin))
  return cluesOf(campaign, scene, clueAuras(campaign, auras, moment))[0]
}

/** The aura that stands for each clue among these, strongest first. */
export function clueAuras(campaign: Campaign, auras: readonly Aura[], moment: Moment): Aura[] {
  const counted = auras.filter(({ part }) => countsFrom(campaign, part) <= moment)
  return standing(counted)
    .filter(({ part }) => !isDetectMagic(part.origin.event))
    .sort(strongestFirst)
}

export function isByParty(campaign: Campaign, { event }: Occurrence): boolean {
  return isPlayerCharacter(campaign, event.who)
}

function cluesOf(
  campaign: Campaign,
  { state, moment: from }: Scene,
  auras: Aura[],
  onMaker = false,
): Clue[] {
  const party = playerCharacters(campaign)
  const origins = auras.map(({ part }) => part.origin)
  const starts = partsOfEach(state, origins).map((parts, index) => ({
    origin: origins[index] as Origin,
    from,
    parts,
  }))
  return futuresOf(campaign, starts).map((future, index) => {
    const phases = onMaker
      ? future.map((phase) => ({ ...phase, parts: phase.parts.filter(isOnMaker) }))
      : future
    const aura = auras[index] as Aura
    const { origin } = aura.part
    const key = originKey(origin)
    const prospects = party.map((person) => prospectOf(campaign, phases, person))
    const deadlines = prospects.flatMap(({ deadline }) => deadline ?? [])
    return {
      key: onMaker ? `${key} on its maker` : key,
      origin,
      aura,
      reading: readingOf([aura], campaign.rules),
      byParty: isByParty(campaign, origin),
      onMaker,
      foundBy: onMaker ? undefined : allFinds(campaign).get(key)?.[0],
      prospects,
      deadline: deadlines.length > 0 ? Math.max(...deadlines) : undefined,
    }
  })
}

function prospectOf(campaign: Campaign, phases: Phase[], person: Person): Prospect {
  const dc = easiestDc(campaign, phases[0] as Phase, person)
  return {
    person,
    dc,
    chance: dc === undefined ? 0 : spellcraftChance(person.spellcraft, dc),
    deadline: lastChance(campaign, phases, person, DIE_SIDES),
    tenUntil: lastChance(campaign, phases, person, MIDDLING_DIE),
  }
}
