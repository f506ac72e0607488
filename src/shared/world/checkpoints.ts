import { byTimeThenEntry } from '../campaign/event-order'
import type { Id, Moment } from '../campaign/fields'
import type { Position } from '../campaign/occurrences'
import { partitionPoint } from '../numbers'
import type { WorldState } from './state'

/** The state just before a position. */
export interface Checkpoint extends Position {
  state: WorldState
  /** How many occurrences lead up to it. */
  count: number
}

/** In occurrences. */
export const LEAST_GAP = 2048
/** The gap widens for a state that holds more things than this, to bound memory. */
const ENTRIES_AT_LEAST_GAP = 512
const RECENT_PER_GAP = 32
const MOST_RECENT = 2 * RECENT_PER_GAP

/**
 * States that a replay can start from. Lasting ones lie far apart through the whole campaign.
 * Recent ones lie close together wherever it was last gone over again, as scrubbing does.
 */
export class Checkpoints {
  private readonly lasting: Checkpoint[]
  private recent: Checkpoint[] = []
  /** The count of the one that the replay under way last passed. */
  private passed = 0

  constructor(
    readonly first: WorldState,
    private readonly leastGap: number,
  ) {
    this.lasting = [{ at: Number.MIN_SAFE_INTEGER, id: 0, state: first, count: 0 }]
  }

  get states(): WorldState[] {
    return [...this.lasting, ...this.recent].map(({ state }) => state)
  }

  /** The latest that is not past a position. */
  startFor(target: Position): Checkpoint {
    const isUsable = (from: Position): boolean => byTimeThenEntry(from, target) <= 0
    let start = this.lasting[Math.max(0, partitionPoint(this.lasting, isUsable) - 1)] as Checkpoint
    for (const one of this.recent) if (isUsable(one) && byTimeThenEntry(one, start) > 0) start = one
    this.passed = start.count
    return start
  }

  /** Keeps a copy of the state, if one is due. */
  offer(state: WorldState, at: Moment, id: Id, count: number, isOldGround: boolean): void {
    const entries = state.parts.length + state.bodies.length
    const gap = this.leastGap * Math.max(1, entries / ENTRIES_AT_LEAST_GAP)
    const last = this.lasting[this.lasting.length - 1] as Checkpoint
    if (count - last.count >= gap && at > last.at) {
      this.lasting.push({ at, id, state: state.copy(), count })
    } else if (isOldGround && count - this.passed >= gap / RECENT_PER_GAP) {
      this.passed = count
      if (this.recent.push({ at, id, state: state.copy(), count }) > MOST_RECENT)
        this.recent.shift()
    }
  }

  dropFrom(moment: Moment): void {
    const isEarlier = ({ at }: Checkpoint): boolean => at < moment
    this.lasting.length = Math.max(1, partitionPoint(this.lasting, isEarlier))
    this.recent = this.recent.filter(isEarlier)
  }
}
