import { nextOccurrence } from '../calendar/repeat'
import type { Campaign } from '../campaign/campaign'
import { describeEvent } from '../campaign/event-words'
import type { Moment } from '../campaign/fields'
import { firstOccurrences, type Occurrence } from '../campaign/occurrences'
import { isPlayerCharacter, playerCharacters } from '../investigation/findable'
import { listed } from '../words'
import { outcomeOf } from '../world/outcome'
import { worldOf } from '../world/world'
import { type Announcement, earliest, type Listing } from './announcement'

/** Each has its witnesses worked out. Single events get this many, and recurring ones share as many. */
const MOST_EXAMINED = 200

/** The magic of others that player characters felt, which the GM has to tell them of. */
export function feelingsBetween(
  campaign: Campaign,
  from: Moment,
  to: Moment,
  limit: number,
): Listing {
  const isFelt = ({ event: { kind, who } }: Occurrence): boolean =>
    (kind === 'cast' || kind === 'destroy') && !isPlayerCharacter(campaign, who)
  const hasWitnesses = campaign.rules.witnesses && playerCharacters(campaign).length > 0
  const firsts = hasWitnesses ? firstOccurrences(campaign, from, to).filter(isFelt) : []
  const singles = firsts.filter(({ event }) => !event.repeat)
  const recurring = firsts.filter(({ event }) => event.repeat)
  const share = Math.ceil(MOST_EXAMINED / recurring.length)
  const examined = [...singles.slice(0, MOST_EXAMINED), ...recurring.slice(0, MOST_EXAMINED)]

  const feelings = new Map<string, Announcement>()
  const times = examined.flatMap((first) => timesOf(campaign, first, to, share))
  for (const { event, at, orMore } of times.sort((a, b) => a.at - b.at)) {
    const names = outcomeOf(worldOf(campaign), { event, at })
      .witnesses.filter(({ person, feels }) => feels && person.type === 'pc')
      .map(({ person }) => person.name)
    // The rolls differ each time that it recurs, so each character gets a count of their own.
    for (const name of event.repeat || names.length === 0 ? names : [listed(names)]) {
      const key = `${event.id} ${name}`
      const text = `Felt by ${name}: ${describeEvent(campaign, event)}`
      const about = { kind: 'event', id: event.id, at } as const
      const before = feelings.get(key) ?? { at, text, times: 0, orMore, about }
      feelings.set(key, { ...before, times: before.times + 1 })
    }
  }
  const { items, more } = earliest([...feelings.values()], limit, (one) => one)
  return { items, more: more + firsts.length - examined.length }
}

/** Up to `most` of them, each saying whether there are more. */
function timesOf(
  { calendar }: Campaign,
  { event, at }: Occurrence,
  to: Moment,
  most: number,
): (Occurrence & { orMore: boolean })[] {
  const times: Moment[] = []
  let next: Moment | undefined = at
  while (next !== undefined && next <= to && times.length < most) {
    times.push(next)
    next = event.repeat && nextOccurrence(event.at, event.repeat, next + 1, calendar)
  }
  const orMore = next !== undefined && next <= to
  return times.map((time) => ({ event, at: time, orMore }))
}
