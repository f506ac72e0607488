import type { Id, Place } from '../../campaign/fields'
import { halfLifeMinutes } from '../../rules/strength'
import { nameKey } from '../../words'
import { discHolds, type Spot } from '../atlas'
import type { Origin, OriginEvent, Part } from '../part'
import type { WorldState } from '../state'
import { MAP_GONE, PERSON_GONE } from './effect'

export function newOrigin(
  { stage, moment }: WorldState,
  event: OriginEvent,
  name: string,
  strength: number,
): Origin {
  const halfLife = halfLifeMinutes(strength, stage.rules) * stage.seconds.minute
  return { event, at: moment, name, key: keyOfName(name), strength, halfLife }
}

/** Where something borne or put down belongs, or else the flag that says why it cannot be. */
export function anchorOf(
  state: WorldState,
  { who, place }: { who?: Id; place?: Place },
): Id | Spot | string {
  if (who !== undefined) return state.body(who) ? who : PERSON_GONE
  return state.stage.atlas.locate(place) ?? MAP_GONE
}

/** Every part is built here, so that all share one shape and the replay stays fast. */
export function newPart(
  origin: Origin,
  residue: Part['residue'],
  start: number,
  decaysFrom: number,
  radius: number,
  anchor: Part['anchor'],
  item?: Origin,
  leftBy?: Id,
): Part {
  return { origin, residue, start, decaysFrom, radius, anchor, item, leftBy }
}

export function activePart(
  state: WorldState,
  origin: Origin,
  anchor: Id | Spot,
  duration: number | 'permanent' = 'permanent',
  fixedRadius?: number,
): Part {
  const { carriedRadius } = state.stage.rules
  const endsAt = duration === 'permanent' ? Infinity : state.moment + duration
  return typeof anchor === 'number'
    ? newPart(origin, 'clinging', origin.strength, endsAt, carriedRadius, anchor)
    : newPart(origin, 'cloud', origin.strength, endsAt, fixedRadius ?? carriedRadius, anchor)
}

/** A new cloud, and its clinging on whoever and whatever it catches. */
export function releaseCloud(
  state: WorldState,
  origin: Origin,
  centre: Spot,
  radius: number,
  caster?: Id,
  target?: Id,
): void {
  const { moment, stage } = state
  const { clingingShare, carriedRadius, clingsToCasterAndTarget } = stage.rules
  state.addPart(newPart(origin, 'cloud', origin.strength, moment, radius, centre))
  if (clingingShare === 0) return

  const start = origin.strength * clingingShare
  for (const { id, spot } of state.bodiesNear(centre, radius, caster, target)) {
    const isInvolved = clingsToCasterAndTarget && (id === caster || id === target)
    if (isInvolved || (spot && discHolds(centre, radius, spot))) {
      state.addPart(newPart(origin, 'clinging', start, moment, carriedRadius, id))
    }
  }
  for (const { anchor, origin: item } of state.looseItems) {
    if (discHolds(centre, radius, anchor as Spot)) {
      state.addPart(newPart(origin, 'clinging', start, moment, carriedRadius, anchor, item))
    }
  }
}

export interface Reference {
  what: string
  of?: Id
}

/** Thousands of origins share a few names, and folding a name is the slow step. */
const nameKeys = new Map<string, string>()

export function keyOfName(name: string): string {
  let key = nameKeys.get(name)
  if (key === undefined) nameKeys.set(name, (key = nameKey(name)))
  return key
}

export function isCalled({ what, of }: Reference): (part: Part) => boolean {
  if (of !== undefined) return ({ origin }) => origin.event.id === of
  const wanted = keyOfName(what)
  return ({ origin }) => origin.key === wanted
}
