import { isEvent, type Subject } from '@renderer/events/entries'
import type { Campaign } from '@shared/campaign/campaign'
import type { GameEvent } from '@shared/campaign/event'
import { byTimeThenEntry } from '@shared/campaign/event-order'
import type { Id } from '@shared/campaign/fields'
import type { Schedule } from '@shared/campaign/occurrences'
import type { Scan } from '@shared/campaign/scan'
import { makesOrigin } from '@shared/investigation/origins'
import { scheduleOf } from '@shared/investigation/timeline/filter'
import { foldedAt, isPartyMove } from '@shared/investigation/timeline/party-moves'
import { type Lane, LANE_OF, LANES } from './lanes'
import { eventSource, scanSource } from './layout'

/** What the filters let through. */
export interface Listing {
  /** In order, with a party's move as one. */
  subjects: Subject[]
  /** Only those that hold something. */
  lanes: Lane[]
  /** The events that make auras. */
  makers: Schedule
}

const EVENTS_PER_STEP = 5000

/** Goes through the events once, and pauses now and then with the share that is done. */
export function* buildListing(
  campaign: Campaign,
  wanted: (event: GameEvent) => boolean,
  scans: readonly Scan[],
  flagged: ReadonlyMap<Id, unknown>,
): Generator<number, Listing> {
  // Flagged events have a lane of their own, where no crowd can hide them.
  const laneOf = (event: GameEvent): string =>
    flagged.size > 0 && flagged.has(event.id) ? 'Flagged' : LANE_OF[event.kind]
  const isPlain = (event: GameEvent): boolean => wanted(event) && !flagged.has(event.id)
  const groups = new Map<string, GameEvent[]>(LANES.map((name) => [name, []]))
  const subjects: Subject[] = []
  const makers: GameEvent[] = []
  let scansListed = 0

  function list(event: GameEvent): void {
    if (!wanted(event)) return
    for (let scan; (scan = scans[scansListed]) && byTimeThenEntry(scan, event) < 0; scansListed++) {
      subjects.push(scan)
    }
    subjects.push(event)
    groups.get(laneOf(event))?.push(event)
    if (makesOrigin(event)) makers.push(event)
  }

  function listSome(from: number): number {
    let index = from
    while (index < from + EVENTS_PER_STEP && index < campaign.orderedEvents.length) {
      const folded = foldedAt(campaign, index)
      const company = isPartyMove(folded) ? folded.company : undefined
      if (!company || company.every(isPlain)) list(folded)
      else company.forEach(list)
      index += company?.length ?? 1
    }
    return index
  }

  for (let done = 0; (done = listSome(done)) < campaign.orderedEvents.length;) {
    yield done / campaign.orderedEvents.length
  }
  for (const scan of scans.slice(scansListed)) subjects.push(scan)

  const lanes = [...groups]
    .filter(([, group]) => group.length > 0)
    .map(([name, group]): Lane => ({
      name,
      leads: name === 'Flagged' || name === 'Magic',
      source: eventSource(scheduleOf(campaign, group)),
      holds: (subject) => isEvent(subject) && laneOf(subject) === name && wanted(subject),
    }))
  if (scans.length > 0) {
    const holds = (subject: Subject): boolean => scans.includes(subject as Scan)
    lanes.push({ name: 'Scans', source: scanSource(scans), holds })
  }
  return { subjects, lanes, makers: scheduleOf(campaign, makers) }
}
