import type { Campaign } from '../campaign/campaign'
import type { EventFields, EventOf } from '../campaign/event'
import type { Moment } from '../campaign/fields'
import type { Change } from '../campaign/patch'
import type { Person } from '../campaign/person'
import { sum } from '../numbers'
import { Refusal } from '../refusal'
import { feetBetween, placeOf, type Spot } from '../world/atlas'
import { legLengths } from '../world/effects/movement'
import type { Scene } from '../world/scene'
import { worldOf } from '../world/world'
import { partyName } from './moves'

export const WALK_FEET_A_ROUND = 30

/** From where the first of the party stands, through the stops. */
export function journeyPath(
  scene: Scene,
  party: readonly Person[],
  stops: readonly Spot[],
): Spot[] {
  const start = party.map(({ id }) => scene.presence(id)?.spot).find(Boolean)
  return start ? [start, ...stops] : [...stops]
}

export function pathLength(path: readonly Spot[]): number {
  return sum(legLengths(path))
}

export function secondsAtSpeed(path: readonly Spot[], feetPerSecond: number | undefined): number {
  if (!feetPerSecond || feetPerSecond < 0) throw new Refusal('Enter a speed above 0.', 'speed')
  return Math.max(1, Math.round(pathLength(path) / feetPerSecond))
}

/** How long a move would take on foot, if a way leads there from where its person then is. */
export function walkingTime(
  campaign: Campaign,
  { who, place, at }: Pick<EventFields, 'who' | 'place' | 'at'>,
): number | undefined {
  if (who === undefined || !place) return undefined
  const scene = worldOf(campaign).at(at)
  const [from, to] = [scene.presence(who)?.spot, scene.atlas.locate(place)]
  if (!from || !to || !Number.isFinite(feetBetween(from, to))) return undefined
  return secondsAtSpeed([from, to], WALK_FEET_A_ROUND / campaign.calendar.seconds.round)
}

/** All of the party set out together, follow the same stops and arrive together. */
export function journeyChange(
  campaign: Campaign,
  party: readonly Person[],
  stops: readonly Spot[],
  at: Moment,
  takes: number,
): Change {
  const via = stops.map(placeOf)
  const place = via.pop()
  if (!place) throw new Refusal('Click on the map to draw the way first.')
  if (takes <= 0) throw new Refusal('They must arrive after they set out.', 'arrival')
  const events = party.map(({ id: who }): EventOf<'move'> => ({
    id: campaign.nextId(),
    kind: 'move',
    at,
    who,
    place,
    via: via.length > 0 ? via : undefined,
    takes,
  }))
  return { label: `Journey of ${partyName(party)}`, patch: { put: { events } } }
}
