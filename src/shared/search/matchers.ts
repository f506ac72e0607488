import type { Campaign } from '../campaign/campaign'
import type { EventFields, GameEvent } from '../campaign/event'
import { EVENT_KINDS, wordsForKind } from '../campaign/event-words'
import type { Id } from '../campaign/fields'
import type { Scan } from '../campaign/scan'
import type { Query } from './query'

/** Whether an event's name, people, map, kind, school and note hold all the words between them. */
export function eventMatcher(campaign: Campaign, query: Query): (event: GameEvent) => boolean {
  const named = new Map<Id | undefined, number>()
  for (const { id, name } of [...campaign.all('people'), ...campaign.all('maps')]) {
    const bits = query.inText(name)
    if (bits) named.set(id, bits)
  }
  const bitsOf = (id: Id | undefined): number => named.get(id) ?? 0
  const kinds = new Map(EVENT_KINDS.map((kind) => [kind, query.inText(wordsForKind(kind))]))
  return (event) => {
    const { kind, who, target, place, what, school, note } = event as EventFields
    let found = (kinds.get(kind) ?? 0) | query.inName(school)
    if (named.size > 0) found |= bitsOf(who) | bitsOf(target) | bitsOf(place?.map)
    // Titles of notes are all different, so remembering them would only cost time.
    found = kind === 'note' ? query.inText(what, found) : found | query.inName(what)
    return query.inText(note, found) === query.all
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
