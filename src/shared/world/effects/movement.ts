import type { Moment } from '../../campaign/fields'
import { sum } from '../../numbers'
import { type Atlas, feetBetween, type Spot } from '../atlas'
import { isActive } from '../part'
import type { Body, Journey, WorldState } from '../state'
import { type Effect, livingBody, PERSON_GONE } from './effect'
import { newPart } from './origins'

type Stop = Journey['stops'][number]

export const move: Effect<'move'> = (state, { who, place, via, takes, repeat }) => {
  // Others may move a body, but it keeps no rounds of its own.
  const body = repeat ? livingBody(state, who) : (state.body(who) ?? PERSON_GONE)
  if (typeof body === 'string') return body
  const { atlas } = state.stage
  const destination = atlas.locate(place)
  if (body.journey) endJourney(state, body)
  if (!destination) {
    // Left where they were, they would do on this map all that they did on the deleted one.
    body.spot = undefined
    return `Its map has been deleted, so ${body.person.name} is on no map until they move again.`
  }
  const from = body.spot
  if (from && (via?.length || feetBetween(from, destination) > 0)) {
    leaveTrails(state, body, { spot: from, at: state.moment })
  }
  if (!from || !takes) {
    body.spot = destination
    return undefined
  }
  const path = [from]
  for (const waypoint of via ?? []) {
    const spot = atlas.locate(waypoint)
    if (spot) path.push(spot)
  }
  path.push(destination)
  body.journey = { stops: timetable(path, state.moment, takes), next: 1 }
  state.travellers.push(body)
  return undefined
}

/** Brings everyone on a journey to where they are at the state's moment. */
export function advanceTravellers(state: WorldState): void {
  for (const body of state.travellers) {
    const { stops, next: wasNext } = body.journey as Journey
    let next = wasNext
    for (let stop; (stop = stops[next]) && stop.at <= state.moment; next++) {
      if (next < stops.length - 1) leaveTrails(state, body, stop)
    }
    const passed = stops[next - 1] as Stop
    const ahead = stops[next]
    body.spot = ahead ? between(state.stage.atlas, passed, ahead, state.moment) : passed.spot
    if (!ahead) endJourney(state, body)
    else if (next !== wasNext) body.journey = { stops, next }
  }
}

/** The length of each leg in feet. A crossing between unconnected maps has none. */
export function legLengths(path: readonly Spot[]): number[] {
  return path.slice(1).map((spot, leg) => {
    const feet = feetBetween(path[leg] as Spot, spot)
    return Number.isFinite(feet) ? feet : 0
  })
}

function timetable(path: Spot[], departure: Moment, takes: number): Stop[] {
  const legs = legLengths(path)
  const total = sum(legs)
  let covered = 0
  return path.map((spot, index) => {
    covered += legs[index - 1] ?? 0
    const share = total > 0 ? covered / total : index / legs.length
    return { spot, at: departure + Math.round(takes * share) }
  })
}

function between(atlas: Atlas, passed: Stop, ahead: Stop, moment: Moment): Spot {
  const { spot: from } = passed
  const { spot: to } = ahead
  if (from.top !== to.top || moment === passed.at) return from
  const share = (moment - passed.at) / (ahead.at - passed.at)
  const east = from.east + (to.east - from.east) * share
  const south = from.south + (to.south - from.south) * share
  const map = from.map === to.map ? from.map : from.top
  return atlas.project({ top: from.top, east, south }, map) as Spot
}

export function endJourney(state: WorldState, body: Body): void {
  body.journey = undefined
  state.travellers = state.travellers.filter((other) => other !== body)
}

function leaveTrails(state: WorldState, { borne, person }: Body, { spot, at }: Stop): void {
  const { trailShare, carriedRadius } = state.stage.rules
  if (trailShare === 0) return
  for (const part of borne) {
    if (!isActive(part, at)) continue
    const start = part.start * trailShare
    state.addPart(
      newPart(part.origin, 'trail', start, at, carriedRadius, spot, undefined, person.id),
    )
  }
}
