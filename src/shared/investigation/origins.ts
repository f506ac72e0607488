import type { GameEvent } from '../campaign/event'
import type { Occurrence } from '../campaign/occurrences'
import type { Origin, Part } from '../world/part'
import type { WorldState } from '../world/state'

/** Each replay makes its own `Origin` objects, so they are told apart by event and time. */
export function isOrigin(origin: Origin, { event, at }: Occurrence): boolean {
  return origin.event.id === event.id && origin.at === at
}

/** The parts that each of these origins has in a state, in the same order. */
export function partsOfEach(state: WorldState, origins: readonly Occurrence[]): Part[][] {
  const byEvent = new Map<number, Map<number, Part[]>>()
  const lists = origins.map(({ event, at }) => {
    const parts: Part[] = []
    byEvent.set(event.id, (byEvent.get(event.id) ?? new Map()).set(at, parts))
    return parts
  })
  for (const part of state.parts) byEvent.get(part.origin.event.id)?.get(part.origin.at)?.push(part)
  return lists
}

const ALWAYS_MAKE_ORIGINS = new Set(['enchantment', 'item', 'creature', 'destroy'])

export function makesOrigin(event: GameEvent): boolean {
  if (event.kind === 'cast') return event.spellLevel !== undefined
  return ALWAYS_MAKE_ORIGINS.has(event.kind)
}
