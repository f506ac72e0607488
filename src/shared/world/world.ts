import type { Campaign } from '../campaign/campaign'
import type { GameEvent } from '../campaign/event'
import { byTimeThenEntry } from '../campaign/event-order'
import type { Id, Moment } from '../campaign/fields'
import { endOf, type Occurrence, OccurrenceStream, type Position } from '../campaign/occurrences'
import type { Patch } from '../campaign/patch'
import { checkRepeatLoad } from '../campaign/repeat-load'
import { partitionPoint } from '../numbers'
import type { Atlas } from './atlas'
import { happen, passTime } from './effects'
import { Scene } from './scene'
import { WorldState } from './state'

/** The state just before a position. */
interface Checkpoint extends Position {
  state: WorldState
}

interface Replay {
  state: WorldState
  stream: OccurrenceStream
}

type Visit = (state: WorldState, occurrence: Occurrence) => void

interface ReplayOptions {
  start?: Replay
  visit?: Visit
  /** It stops short of its target after this many occurrences. */
  most?: number
}

export interface Flag {
  at: Moment
  message: string
}

const LEAST_CHECKPOINT_GAP = 512
/** Occurrences between checkpoints for each thing that a checkpoint must hold, to bound memory. */
const GAP_PER_ENTRY = 4

/** A few milliseconds' work. */
const OCCURRENCES_PER_STEP = 2000

const hasEffect = (event: GameEvent): boolean => event.kind !== 'note'

/**
 * Answers what the world is like at any moment, by replaying the campaign's events. Checkpoints
 * make a moment cost one short replay, and an edit throws away only those after it.
 */
export class World {
  private checkpoints: Checkpoint[] = []
  /** Where the last replay stopped, so that time running forwards repeats no work. */
  private cursor?: Position & Replay
  private sinceCheckpoint = 0
  private readonly knownFlags = new Map<Id, Flag>()
  private lastScene?: Scene

  constructor(
    readonly campaign: Campaign,
    private readonly leastGap = LEAST_CHECKPOINT_GAP,
  ) {
    campaign.observe((patch, inverse) => this.forget(patch, inverse))
  }

  get atlas(): Atlas {
    return this.origin().state.stage.atlas
  }

  /** After everything that happens in that second. */
  at(moment: Moment): Scene {
    if (this.lastScene?.moment !== moment) {
      this.lastScene = new Scene(this.replayTo(endOf(moment)).copy())
    }
    return this.lastScene
  }

  /** Part of the way through a second: what was entered later in it has yet to happen. */
  upTo(position: Position): Scene {
    return new Scene(this.replayTo(position).copy())
  }

  /** A state of the caller's own, from just before an occurrence. */
  before({ event, at }: Occurrence): WorldState {
    return this.replayTo({ at, id: event.id }).copy()
  }

  /** Shows `visit` the state after each occurrence later than `from`, until it returns false. */
  walk(
    from: Moment,
    to: Moment,
    visit: (state: WorldState, occurrence: Occurrence) => boolean,
  ): void {
    const state = this.replayTo(endOf(from)).copy()
    const stream = new OccurrenceStream(this.campaign, endOf(from), hasEffect)
    const limit = endOf(to)
    for (let next; (next = stream.next(limit));) {
      happen(state, next.event, next.at)
      if (!visit(state, next)) return
    }
  }

  /**
   * Like `walk`, but on the world's own state, so that asking about `to` afterwards costs nothing.
   * `visit` must neither keep the state nor ask the world anything.
   */
  watch(from: Moment, to: Moment, visit: Visit): void {
    this.replayTo(endOf(from))
    this.replayTo(endOf(to), { start: this.cursor, visit })
  }

  /**
   * Does one short piece of the replay up to a moment, so that a caller can stay responsive through
   * a long one. Gives the share of the campaign's time that is done, or nothing once it all is.
   */
  stepTowards(moment: Moment): number | undefined {
    const reached = this.replayTo(endOf(moment), { most: OCCURRENCES_PER_STEP }).moment
    const first = this.campaign.orderedEvents[0]?.at ?? reached
    return reached < moment ? (reached - first) / (moment - first) : undefined
  }

  /** Each flagged event's first flag. It holds all up to `until`, and perhaps some later ones. */
  flags(until: Moment): ReadonlyMap<Id, Flag> {
    if ((this.checkpoints.at(-1)?.at ?? -Infinity) <= until) this.replayTo(endOf(until))
    return this.knownFlags
  }

  private origin(): Checkpoint {
    return (this.checkpoints[0] ??= {
      at: Number.MIN_SAFE_INTEGER,
      id: 0,
      state: WorldState.before(this.campaign),
    })
  }

  private replayTo(
    target: Position,
    { start, visit, most = Infinity }: ReplayOptions = {},
  ): WorldState {
    const { campaign } = this
    checkRepeatLoad(campaign.recurringEvents, target.at, campaign.calendar.seconds.day)
    const { state, stream } = start ?? this.cursorFor(target)
    for (let done = 0, next; (next = stream.next(target));) {
      const { event, at } = next
      this.considerCheckpoint(state, at, event.id)
      const message = happen(state, event, at)
      if (message && !this.knownFlags.has(event.id)) this.knownFlags.set(event.id, { at, message })
      visit?.(state, next)
      if (++done < most) continue
      this.cursor = { at, id: event.id + 1, state, stream }
      return state
    }
    passTime(state, target.at)
    this.cursor = { ...target, state, stream }
    return state
  }

  private cursorFor(target: Position): Replay {
    const isUsable = (from: Position): boolean => !(byTimeThenEntry(from, target) > 0)
    const nearest =
      this.checkpoints[partitionPoint(this.checkpoints, isUsable) - 1] ?? this.origin()
    const { cursor } = this
    if (cursor && isUsable(cursor) && byTimeThenEntry(cursor, nearest) >= 0) return cursor
    this.sinceCheckpoint = 0
    const stream = new OccurrenceStream(this.campaign, nearest, hasEffect)
    return { state: nearest.state.copy(), stream }
  }

  private considerCheckpoint(state: WorldState, at: Moment, id: Id): void {
    if (++this.sinceCheckpoint < this.leastGap) return
    const entries = state.parts.length + state.bodies.length
    if (this.sinceCheckpoint < (entries * GAP_PER_ENTRY * this.leastGap) / LEAST_CHECKPOINT_GAP)
      return
    this.sinceCheckpoint = 0
    const isNewGround = byTimeThenEntry(this.checkpoints.at(-1) as Checkpoint, { at, id }) < 0
    if (isNewGround) this.checkpoints.push({ at, id, state: state.copy() })
  }

  private forget(patch: Patch, inverse: Patch): void {
    const earliest = earliestAffected(patch, inverse)
    if (earliest === undefined) return
    this.cursor = undefined
    this.lastScene = undefined
    this.checkpoints.length = partitionPoint(this.checkpoints, ({ at }) => at < earliest)
    for (const [id, flag] of this.knownFlags) if (flag.at >= earliest) this.knownFlags.delete(id)
  }
}

function earliestAffected(patch: Patch, inverse: Patch): Moment | undefined {
  let earliest: Moment | undefined
  for (const { set, put } of [patch, inverse]) {
    if (set?.rules || set?.calendar || set?.settings || put?.people || put?.maps) return -Infinity
    for (const { at } of put?.events ?? []) earliest = Math.min(at, earliest ?? at)
  }
  return earliest
}

const worlds = new WeakMap<Campaign, World>()

/** The one world that follows a campaign, so that all who ask share its checkpoints. */
export function worldOf(campaign: Campaign): World {
  const world = worlds.get(campaign) ?? new World(campaign)
  worlds.set(campaign, world)
  return world
}
