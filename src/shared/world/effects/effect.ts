import type { EventKind, EventOf } from '../../campaign/event'
import type { Id, Moment } from '../../campaign/fields'
import type { Body, WorldState } from '../state'

/**
 * Makes an event happen at the state's moment. It returns a flag for the GM if the event was
 * impossible, and so did nothing, or asked for more than there was.
 */
export type Effect<Kind extends EventKind> = (
  state: WorldState,
  event: EventOf<Kind>,
) => string | undefined

export interface Flag {
  at: Moment
  message: string
}

export const PERSON_GONE = 'Did nothing: someone in it has been deleted.'
export const MAP_GONE = 'Did nothing: its map has been deleted.'

/** Someone who can act, or else the flag that says why they cannot. */
export function livingBody(state: WorldState, who: Id): Body | string {
  const body = state.body(who)
  if (!body) return PERSON_GONE
  return body.death ? `Did nothing: ${body.person.name} is dead at that time.` : body
}

export function onNoMap(name: string): string {
  return `Did nothing: ${name} is on no map at that time.`
}
