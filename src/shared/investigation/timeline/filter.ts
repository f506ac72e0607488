import type { Campaign } from '../../campaign/campaign'
import { derived } from '../../campaign/derived'
import type { EventFields, EventKind, EventOf, GameEvent } from '../../campaign/event'
import { byTimeThenEntry, indexFor } from '../../campaign/event-order'
import type { Id, Moment } from '../../campaign/fields'
import type { Schedule } from '../../campaign/occurrences'
import type { Scan } from '../../campaign/scan'
import { partitionPoint } from '../../numbers'
import { eventMatcher, scanMatcher } from '../../search/matchers'
import { Query } from '../../search/query'
import { nameKey } from '../../words'
import { makesOrigin } from '../origins'

export interface Filter {
  person?: Id
  /** It takes in the maps that lie inside it. */
  map?: Id
  kind?: EventKind | 'scan'
  text?: string
}

/** Takes some of the campaign's events. The few that recur are looked up among them. */
export function scheduleOf(campaign: Campaign, orderedEvents: readonly GameEvent[]): Schedule {
  const isAmong = (event: GameEvent): boolean =>
    orderedEvents[indexFor(orderedEvents, event)] === event
  const recurringEvents = new Set([...campaign.recurringEvents].filter(isAmong))
  return { calendar: campaign.calendar, orderedEvents, recurringEvents }
}

export function eventFilter(campaign: Campaign, filter: Filter): (event: GameEvent) => boolean {
  const { person, map, kind, text = '' } = filter
  const query = new Query(text)
  const hasWords = query.words.length > 0 ? eventMatcher(campaign, query) : undefined
  const isWithin = withinMap(campaign, map)
  return (event) =>
    (kind === undefined || event.kind === kind) &&
    (person === undefined || event.who === person || (event as EventFields).target === person) &&
    (map === undefined || isWithin(mapOf(campaign, event))) &&
    (hasWords?.(event) ?? true)
}

export function scanFilter(campaign: Campaign, filter: Filter): (scan: Scan) => boolean {
  const { person, map, kind = 'scan', text = '' } = filter
  const hasWords = scanMatcher(campaign, new Query(text))
  const isWithin = withinMap(campaign, map)
  return (scan) =>
    kind === 'scan' &&
    (person === undefined || scan.who === person) &&
    isWithin(scan.place.map) &&
    hasWords(scan)
}

export function withinMap(campaign: Campaign, outer: Id | undefined): (map?: Id) => boolean {
  if (outer === undefined) return () => true
  const maps = new Set<Id | undefined>([outer])
  for (const holder of maps) {
    for (const { id, parent } of campaign.all('maps')) if (parent?.map === holder) maps.add(id)
  }
  return (map) => maps.has(map)
}

/** Each person's moves, and under each name the events that put magic of that name somewhere. */
const whereabouts = derived(['events'], (campaign) => {
  const lists = new Map<Id | string, GameEvent[]>()
  const keys = new Map<string, string>()
  for (const event of campaign.orderedEvents) {
    let key: Id | string | undefined = event.kind === 'move' ? event.who : undefined
    const { what, who, place } = event as EventFields
    if (what && (who ?? place) && (makesOrigin(event) || event.kind === 'give')) {
      keys.set(what, (key = keys.get(what) ?? nameKey(what)))
    }
    if (key !== undefined && !lists.get(key)?.push(event)) lists.set(key, [event])
  }
  return lists
})

function latest(campaign: Campaign, key: Id | string, moment: Moment): GameEvent | undefined {
  const events = whereabouts(campaign).get(key) ?? []
  return events[partitionPoint(events, ({ at }) => at <= moment) - 1]
}

/** Its own place, else where its person last went, else where the thing that it names was. */
function mapOf(campaign: Campaign, event: EventFields, at = event.at): Id | undefined {
  if (event.place) return event.place.map
  if (event.who !== undefined) {
    const move = latest(campaign, event.who, at) as EventOf<'move'> | undefined
    return (move?.place ?? campaign.get('people', event.who)?.start)?.map
  }
  const named = event.kind !== 'note' && event.what && latest(campaign, nameKey(event.what), at)
  return named ? mapOf(campaign, named, at) : undefined
}

/**
 * For a casting's row, in a campaign of several maps. Nothing where only a replay could tell: for
 * a caster who is on a journey, or whose moves recur.
 */
export function castingMapName(
  campaign: Campaign,
  event: GameEvent,
  at = event.at,
): string | undefined {
  if (event.kind !== 'cast' || campaign.tables.maps.size < 2) return undefined
  const { id, who, place } = event
  if (place || who === undefined) return campaign.get('maps', place?.map)?.name
  const moves = (whereabouts(campaign).get(who) ?? []) as EventOf<'move'>[]
  const last = moves[partitionPoint(moves, (move) => byTimeThenEntry(move, { at, id }) < 0) - 1]
  const patrols = [...campaign.recurringEvents].some(
    (one) => one.kind === 'move' && one.who === who,
  )
  if (patrols || (last && last.at + (last.takes ?? 0) > at)) return undefined
  return campaign.get('maps', (last?.place ?? campaign.get('people', who)?.start)?.map)?.name
}
