import type { Campaign } from '../campaign/campaign'
import { deadAt, isTurnOfLife } from '../campaign/deaths'
import type { GameEvent } from '../campaign/event'
import type { Id, Moment } from '../campaign/fields'
import { endOf, type Occurrence, OccurrenceStream } from '../campaign/occurrences'
import { feetBetween, type Spot } from '../world/atlas'
import { happen, passTime } from '../world/effects'
import { endJourney } from '../world/effects/movement'
import { WorldState } from '../world/state'

const MOVES_IN_A_ROUTE = 12
const FIRST_SPAN = 600

/** The spots that a person has passed in their last few moves, ending where they are. */
export function pastRoute(campaign: Campaign, who: Id, moment: Moment): Spot[] {
  const state = WorldState.before(campaign)
  const body = state.body(who)
  if (!body) return []
  const route: Spot[] = []
  const note = (spot: Spot | undefined): void => {
    const last = route.at(-1)
    if (spot && (!last || feetBetween(last, spot) > 0)) route.push(spot)
  }
  const walkUntil = (at: Moment): void => {
    const stops = body.journey?.stops ?? []
    passTime(state, at)
    for (const stop of stops) if (stop.at <= at) note(stop.spot)
    note(body.spot)
  }

  const moves = lastMoves(campaign, who, moment)
  // The earliest of a full list only says where the route begins.
  if (moves.length > MOVES_IN_A_ROUTE) body.spot = undefined
  for (const { event, at } of moves) {
    walkUntil(at)
    if (event.kind === 'death') endJourney(state, body)
    else happen(state, event, at)
  }
  walkUntil(moment)
  return route
}

/**
 * With each death, which cuts a journey short. It looks back ever further, since a recurring move
 * may have happened countless times.
 */
function lastMoves(campaign: Campaign, who: Id, moment: Moment): Occurrence[] {
  const isTheirs = (event: GameEvent): boolean =>
    event.who === who && (event.kind === 'move' || isTurnOfLife(event))
  const earliest = campaign.orderedEvents[0]?.at ?? moment
  const limit = endOf(moment)
  for (let span = FIRST_SPAN; ; span *= 8) {
    const stream = new OccurrenceStream(campaign, endOf(moment - span), isTheirs)
    const moves: Occurrence[] = []
    let isDead = deadAt(campaign, moment - span).has(who)
    for (let next; (next = stream.next(limit));) {
      const { event } = next
      if (!isTheirs(event)) continue
      const happens = event.kind === 'move' ? !isDead || !event.repeat : !isDead
      if (happens && event.kind !== 'revival') moves.push(next)
      if (isTurnOfLife(event)) isDead = event.kind === 'death'
    }
    if (moves.length > MOVES_IN_A_ROUTE || moment - span < earliest) {
      return moves.slice(-MOVES_IN_A_ROUTE - 1)
    }
  }
}
