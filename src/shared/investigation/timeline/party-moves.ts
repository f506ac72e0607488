import type { Campaign } from '../../campaign/campaign'
import { putChange } from '../../campaign/changes'
import type { EventOf, GameEvent } from '../../campaign/event'
import { indexFor } from '../../campaign/event-order'
import type { Id, Place } from '../../campaign/fields'
import { feetPerCoordinate } from '../../campaign/map'
import type { Occurrence } from '../../campaign/occurrences'
import type { Change } from '../../campaign/patch'
import type { Person } from '../../campaign/person'
import { describeSpot } from '../../campaign/spot-words'
import { clamp } from '../../numbers'
import { counted, listed } from '../../words'
import { playerCharacters } from '../findable'

type Move = EventOf<'move'>

/**
 * Several people going the same way at once. Each has a move of their own in the campaign, and this
 * is the first of them, standing for all.
 */
export type PartyMove = Move & { company: readonly Move[] }

/** People arrive together if they end up within either of these of one another. */
const TOGETHER = { feet: 30, shareOfMap: 0.1 }
const MOST_NAMED = 3

export function isPartyMove(subject: object): subject is PartyMove {
  return 'company' in subject
}

/** The event at an index of the campaign's ordered events, or the party's move that starts there. */
export function foldedAt(campaign: Campaign, index: number): GameEvent | PartyMove {
  const events = campaign.orderedEvents
  const first = events[index] as GameEvent
  if (events[index + 1]?.at !== first.at || first.kind !== 'move' || first.repeat) return first
  const company = [first]
  for (let next; (next = events[index + company.length]) && joins(campaign, company, next);) {
    company.push(next)
  }
  return company.length > 1 ? { ...first, company } : first
}

/** The party's move that an event is part of, or else the event itself. */
export function foldedWith(campaign: Campaign, id: Id): GameEvent | PartyMove | undefined {
  const event = campaign.get('events', id)
  if (event?.kind !== 'move') return event
  const ordered = campaign.orderedEvents
  let index = indexFor(ordered, event)
  while (ordered[index - 1]?.at === event.at && ordered[index - 1]?.kind === 'move') index--
  for (;;) {
    const folded = foldedAt(campaign, index)
    const events = eventsIn(folded)
    if (events.includes(event)) return folded
    index += events.length
  }
}

/** Occurrences that are in order, with each party's move as one. */
export function foldedAmong(campaign: Campaign, occurrences: readonly Occurrence[]): Occurrence[] {
  const folded: Occurrence[] = []
  const taken = new Set<GameEvent>()
  occurrences.forEach(({ event, at }, index) => {
    if (taken.has(event)) return
    const mayLead = event.kind === 'move' && occurrences[index + 1]?.at === at
    const row = mayLead ? foldedAt(campaign, indexFor(campaign.orderedEvents, event)) : event
    if (isPartyMove(row)) for (const one of row.company) taken.add(one)
    folded.push({ event: row, at })
  })
  return folded
}

export function eventsIn(folded: GameEvent): readonly GameEvent[] {
  return isPartyMove(folded) ? folded.company : [folded]
}

function joins(campaign: Campaign, company: readonly Move[], next: GameEvent): next is Move {
  const { at, place, via = [], takes } = company[0] as Move
  if (next.kind !== 'move' || next.at !== at || next.repeat || next.takes !== takes) return false
  const map = campaign.get('maps', place.map)
  if (!map || next.place.map !== map.id) return false
  const limit = Math.max(
    TOGETHER.feet / feetPerCoordinate(map),
    TOGETHER.shareOfMap * Math.max(map.width, map.height),
  )
  const isBeside = ({ place: { x, y } }: Move): boolean =>
    Math.hypot(x - next.place.x, y - next.place.y) <= limit
  return (
    company.some(isBeside) &&
    company.every(({ who }) => who !== next.who) &&
    JSON.stringify(via) === JSON.stringify(next.via ?? [])
  )
}

/** Such as "The party moves to the north of Manor". */
export function describePartyMove(
  campaign: Campaign,
  { company, at, place, takes }: PartyMove,
): string {
  const people = company.map(({ who }) => campaign.get('people', who))
  const party = playerCharacters(campaign, at)
  const isParty = party.length > 1 && party.every((member) => people.includes(member))
  const others = people.filter((person) => !isParty || !party.includes(person as Person))
  const names =
    others.length > MOST_NAMED
      ? [counted(others.length, isParty ? 'other' : 'person', isParty ? 'others' : 'people')]
      : others.map((person) => person?.name ?? 'Someone')
  const ending = others.length === 0 ? 's' : ''
  const verb = takes ? `set${ending} out for` : `move${ending} to`
  const who = listed(isParty ? ['The party', ...names] : names)
  return `${who} ${verb} ${describeSpot(campaign, place)}`
}

/** Gives all of them the first one's new time and pace, and brings them along to a new place. */
export function correctPartyMove(
  campaign: Campaign,
  move: PartyMove,
  { at, takes, place }: Pick<Move, 'at' | 'takes' | 'place'>,
): Change {
  const events = move.company.map((one) => ({
    ...one,
    at,
    takes,
    place: inFormation(campaign, one.place, move.place, place),
  }))
  return putChange(`Edit “${describePartyMove(campaign, move)}”`, 'events', ...events)
}

/**
 * Sends one more person the same way, in place of any other move of theirs in that second. A new
 * event comes last in its second, so they go a second sooner if they would miss something there.
 */
export function joinPartyMove(campaign: Campaign, move: Move, person: Person): Change {
  const { at, place, via, takes, repeat } = move
  const together = campaign.orderedEvents.filter((event) => event.at === at)
  const isFollowed = together.some(({ id, kind }) => id > move.id && kind !== 'move')
  const own = together.findLast(
    (event) =>
      event.kind === 'move' &&
      event.who === person.id &&
      JSON.stringify(event.repeat) === JSON.stringify(repeat),
  )
  const joined: Move = {
    ...(own as Move | undefined),
    id: own?.id ?? campaign.nextId(),
    kind: 'move',
    who: person.id,
    at: isFollowed && !repeat ? at - 1 : at,
    place,
    via,
    takes,
    ...(repeat && { repeat }),
  }
  return putChange(`Take ${person.name} along`, 'events', joined)
}

/** Where someone stands once their leader has gone from one place to another. */
function inFormation(campaign: Campaign, own: Place, from: Place, to: Place): Place {
  const map = campaign.get('maps', to.map)
  if (!map || from.map !== to.map) return to
  if (from.x === to.x && from.y === to.y) return own
  if (from.x === own.x && from.y === own.y) return to
  const x = clamp(to.x + own.x - from.x, 0, map.width)
  return { map: map.id, x, y: clamp(to.y + own.y - from.y, 0, map.height) }
}
