import type { Campaign } from '../campaign/campaign'
import type { EventFields, GameEvent } from '../campaign/event'
import { describeEvent, EVENT_KINDS, wordsForKind } from '../campaign/event-words'
import type { Id } from '../campaign/fields'
import type { Scan } from '../campaign/scan'
import { allSpotWords, partOfMap } from '../campaign/spot-words'
import type { Query } from './query'

/** Whether an event's title, people, map, kind, school and note hold all the words between them. */
export function eventMatcher(campaign: Campaign, query: Query): (event: GameEvent) => boolean {
  const named = new Map<Id | undefined, number>()
  for (const { id, name } of [...campaign.all('people'), ...campaign.all('maps')]) {
    const bits = query.inText(name)
    if (bits) named.set(id, bits)
  }
  const bitsOf = (id: Id | undefined): number => named.get(id) ?? 0
  const kinds = new Map(EVENT_KINDS.map((kind) => [kind, query.inText(wordsForKind(kind))]))
  const mayBeInTitle = titleFilter(campaign, query)
  const mayBeInSpot = query.inText(allSpotWords(campaign))
  return (event) => {
    const { kind, who, target, place, what, school, note } = event as EventFields
    let found = (kinds.get(kind) ?? 0) | query.inName(school)
    if (named.size > 0) found |= bitsOf(who) | bitsOf(target) | bitsOf(place?.map)
    // Titles of notes are all different, so remembering them would only cost time.
    found = kind === 'note' ? query.inText(what, found) : found | query.inName(what)
    found = query.inText(note, found)
    if (event.kind === 'move' && (found | mayBeInSpot | mayBeInTitle(event)) === query.all) {
      found |= query.inName(partOfMap(campaign, event.place))
    }
    if (found === query.all) return true
    if ((found | mayBeInTitle(event)) !== query.all) return false
    return query.inText(describeEvent(campaign, event), found) === query.all
  }
}

/**
 * The words that an event's title may hold besides its names. Writing out every title would be
 * slow, so it is done once for all the events that are worded alike.
 */
function titleFilter(campaign: Campaign, query: Query): (event: GameEvent) => number {
  const known = new Map(EVENT_KINDS.map((kind): [string, number[]] => [kind, []]))
  return (event) => {
    const { kind, who, target, takes, amount, of } = event as EventFields
    if (amount ?? of) return query.all
    const wordings = known.get(kind) ?? []
    const wording = (who ? 1 : 0) + (target ? 2 : 0) + (takes ? 4 : 0)
    return (wordings[wording] ??= query.inText(
      `${describeEvent(campaign, event)} someone deleted map`,
    ))
  }
}

/** The same for a scan's maker and the names of what it made out. */
export function scanMatcher(campaign: Campaign, query: Query): (scan: Scan) => boolean {
  return ({ who, scanner, sums }) => {
    let found = query.inName('scans detects magic') | query.inName(scanner)
    found |= query.inName(campaign.get('people', who)?.name)
    for (const { name, madeOut } of sums.auras) if (madeOut) found |= query.inName(name)
    return found === query.all
  }
}
