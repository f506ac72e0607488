import type { Campaign } from '../campaign/campaign'
import type { EventFields, EventOf } from '../campaign/event'
import type { Id, Moment, Place } from '../campaign/fields'
import { hasShownMagic } from '../campaign/occurrences'
import type { Change } from '../campaign/patch'
import type { Person } from '../campaign/person'
import { partitionPoint } from '../numbers'
import { counted } from '../words'
import { placeOf } from '../world/atlas'

export interface Move {
  person: Person
  place: Place
}

export function partyName(people: readonly Person[]): string {
  return (people.length === 1 && people[0]?.name) || counted(people.length, 'person', 'people')
}

/** Puts people at places from a moment on, in one undo step. */
export function moveChange(campaign: Campaign, at: Moment, moves: readonly Move[]): Change {
  const corrigible = lastMovesAt(campaign, at)
  const people: Person[] = []
  const events: EventOf<'move'>[] = []
  for (const move of moves) {
    const { person } = move
    const place = placeOf(move.place)
    const last = corrigible.get(person.id)
    if (last) events.push({ ...last, place })
    else if (isBeingSetUp(campaign, at, person)) people.push({ ...person, start: place })
    else events.push({ id: campaign.nextId(), kind: 'move', at, who: person.id, place })
  }
  const put = { ...(people.length > 0 && { people }), ...(events.length > 0 && { events }) }
  return { label: `Move ${partyName(moves.map(({ person }) => person))}`, patch: { put } }
}

/** Each person's plain move in that second, if nothing but other moves has been logged since. */
function lastMovesAt(campaign: Campaign, at: Moment): Map<Id, EventOf<'move'>> {
  const events = campaign.orderedEvents
  const scans = campaign.all('scans').filter((scan) => scan.at === at)
  const moves = new Map<Id, EventOf<'move'>>()
  for (let index = partitionPoint(events, (event) => event.at <= at) - 1; ; index--) {
    const event = events[index]
    if (event?.at !== at || event.kind !== 'move' || event.takes || event.repeat) return moves
    if (scans.some((scan) => scan.id > event.id)) return moves
    if (!moves.has(event.who)) moves.set(event.who, event)
  }
}

/**
 * A new start holds for all of the past, so it is safe only while no magic could have met them.
 * A GM who has gone to another moment means that moment.
 */
function isBeingSetUp(campaign: Campaign, at: Moment, { id }: Person): boolean {
  if (at !== campaign.now || hasShownMagic(campaign, at)) return false
  const events: readonly EventFields[] = campaign.orderedEvents
  return (
    !events.some(({ who, target }) => who === id || target === id) &&
    !campaign.all('scans').some((scan) => scan.who === id)
  )
}
