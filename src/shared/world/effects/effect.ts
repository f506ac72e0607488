import type { EventKind, EventOf } from '../../campaign/event'
import type { WorldState } from '../state'

/**
 * Makes an event happen at the state's moment. It returns a flag for the GM if the event was
 * impossible, and so did nothing, or asked for more than there was.
 */
export type Effect<Kind extends EventKind> = (
  state: WorldState,
  event: EventOf<Kind>,
) => string | undefined

export const PERSON_GONE = 'Did nothing: someone in it has been deleted.'
export const MAP_GONE = 'Did nothing: its map has been deleted.'

export function onNoMap(name: string): string {
  return `Did nothing: ${name} is on no map at that time.`
}
