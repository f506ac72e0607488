import { partitionPoint } from '../numbers'
import type { GameEvent } from './event'

type Dated = Pick<GameEvent, 'at' | 'id'>

export function byTimeThenEntry(a: Dated, b: Dated): number {
  return a.at - b.at || a.id - b.id
}

/** Where something stands, or would stand, in a list that is in order. */
export function indexFor(ordered: readonly Dated[], item: Dated): number {
  return partitionPoint(ordered, (other) => byTimeThenEntry(other, item) < 0)
}

/** Up to this many, shifting the list once for each event beats sorting it again. */
const FEW = 32

/** Takes events out of a list that is in order, and puts others in. May reuse the list. */
export function reorder(
  ordered: GameEvent[],
  dropped: readonly GameEvent[],
  added: readonly GameEvent[],
): GameEvent[] {
  if (dropped.length + added.length > FEW) {
    const gone = new Set(dropped)
    const kept = gone.size > 0 ? ordered.filter((event) => !gone.has(event)) : ordered
    return kept.concat(added).sort(byTimeThenEntry)
  }
  for (const event of dropped) ordered.splice(indexFor(ordered, event), 1)
  for (const event of added) ordered.splice(indexFor(ordered, event), 0, event)
  return ordered
}
