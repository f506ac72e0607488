import type { Campaign } from './campaign'
import { derived } from './derived'
import type { EventOf, GameEvent } from './event'
import { byTimeThenEntry } from './event-order'
import type { Id, Moment } from './fields'
import { latestTime } from './occurrences'

export function isTurnOfLife(event: GameEvent): event is EventOf<'death' | 'revival'> {
  return event.kind === 'death' || event.kind === 'revival'
}

const turnsOfLife = derived([isTurnOfLife], ({ orderedEvents }) =>
  orderedEvents.filter(isTurnOfLife),
)

/** Who is dead once that second is over. It needs no replay, so it may be asked during one. */
export function deadAt(campaign: Campaign, moment: Moment): Set<Id> {
  const turns = turnsOfLife(campaign)
    .map((event) => ({ ...event, at: latestTime(campaign, event, moment) }))
    .filter(({ at, repeat }) => at <= moment && !repeat?.skip?.includes(at))
  const dead = new Set<Id>()
  for (const { kind, who } of turns.sort(byTimeThenEntry)) {
    if (kind === 'death') dead.add(who)
    else dead.delete(who)
  }
  return dead
}
