import type { Campaign } from '../campaign/campaign'
import { byTimeThenEntry } from '../campaign/event-order'
import type { Id, Moment } from '../campaign/fields'
import { endOf, type Occurrence, OccurrenceStream, type Position } from '../campaign/occurrences'
import type { Patch } from '../campaign/patch'
import { checkRepeatLoad } from '../campaign/repeat-load'
import { earliestAffected, hasEffect } from './affected'
import type { Atlas } from './atlas'
import { type Checkpoint, Checkpoints, LEAST_GAP } from './checkpoints'
import { happen, passTime } from './effects'
import type { Flag } from './effects/effect'
import { Scene } from './scene'
import { type Body, WorldState } from './state'

/** A replay that can go on from where it stands. */
interface Cursor extends Checkpoint {
  stream: OccurrenceStream
}

type Visit = (state: WorldState, occurrence: Occurrence) => void

/** A few milliseconds' work. */
export const OCCURRENCES_PER_STEP = 2000
/** The tables and singles that a replay reads. */
const READS = ['events', 'people', 'maps', 'rules', 'calendar', 'settings']

/**
 * Answers what the world is like at any moment, by replaying the campaign's events. Checkpoints
 * make a moment cost one short replay, and an edit throws away only those after it.
 */
export class World {
  private kept?: Checkpoints
  /** Where the last replay stopped, so that time running forwards repeats no work. */
  private cursor?: Cursor
  /** The last moment that has been replayed whole. */
  private reached: Moment = -Infinity
  private readonly knownFlags = new Map<Id, Flag>()
  private lastScene?: Scene

  constructor(
    readonly campaign: Campaign,
    private readonly leastGap = LEAST_GAP,
  ) {
    campaign.observe((patch, inverse) => this.forget(patch, inverse))
  }

  get atlas(): Atlas {
    return this.checkpoints.first.stage.atlas
  }

  /** After everything that happens in that second. */
  at(moment: Moment): Scene {
    if (this.lastScene?.moment !== moment) this.lastScene = this.upTo(endOf(moment))
    return this.lastScene
  }

  /** Before what was entered from that position on. Its state is the caller's own to change. */
  upTo(position: Position): Scene {
    return new Scene(this.replay(this.cursorFor(position), position).state.copy())
  }

  /**
   * Shows `visit` the state after each occurrence later than `from`. It must neither keep the state
   * nor ask the world anything.
   */
  watch(from: Moment, to: Moment, visit: Visit): void {
    const cursor = this.replay(this.cursorFor(endOf(from)), endOf(from))
    this.replay(cursor, endOf(to), Infinity, visit)
  }

  /**
   * Does one short piece of the replay up to a moment, so that a caller can stay responsive through
   * a long one. Gives the share of the campaign's time that is done, or nothing once it all is.
   */
  stepTowards(moment: Moment): number | undefined {
    const target = endOf(moment)
    const { at } = this.replay(this.cursorFor(target), target, OCCURRENCES_PER_STEP)
    const first = this.campaign.orderedEvents[0]?.at ?? at
    return at < moment ? (at - first) / (moment - first) : undefined
  }

  /** Each flagged event's first flag. It holds all up to `until`, and perhaps some later ones. */
  flags(until: Moment): ReadonlyMap<Id, Flag> {
    if (this.reached < until) this.replay(this.cursorFor(endOf(until)), endOf(until))
    return this.knownFlags
  }

  private get checkpoints(): Checkpoints {
    return (this.kept ??= new Checkpoints(WorldState.before(this.campaign), this.leastGap))
  }

  private cursorFor(target: Position): Cursor {
    const start = this.checkpoints.startFor(target)
    const { cursor } = this
    const isOnTheWay = cursor && !(byTimeThenEntry(cursor, target) > 0)
    if (isOnTheWay && byTimeThenEntry(cursor, start) >= 0) return cursor
    const stream = new OccurrenceStream(this.campaign, start, hasEffect)
    return { ...start, state: start.state.copy(), stream }
  }

  /** Stops short of its target after `most` occurrences. */
  private replay(from: Cursor, target: Position, most = Infinity, visit?: Visit): Cursor {
    const { campaign, checkpoints, knownFlags, reached } = this
    checkRepeatLoad(campaign.recurringEvents, target.at, campaign.calendar.seconds.day)
    const { state, stream } = from
    let { count } = from
    let end = target
    for (let next; end === target && (next = stream.next(target));) {
      const { event, at, id } = next
      checkpoints.offer(state, at, id, count, at <= reached)
      const message = happen(state, event, at)
      if (message && !knownFlags.has(id)) knownFlags.set(id, { at, message })
      visit?.(state, next)
      if (++count - from.count >= most) end = { at, id: id + 1 }
    }
    passTime(state, end.at)
    this.reached = Math.max(reached, end.id === Infinity ? end.at : end.at - 1)
    return (this.cursor = { at: end.at, id: end.id, state, count, stream })
  }

  private forget(patch: Patch, inverse: Patch): void {
    const changed = { ...inverse.set, ...inverse.put, ...inverse.remove }
    if (!this.kept || !READS.some((name) => name in changed)) return
    const earliest = earliestAffected(this.campaign, patch, inverse, this.knownFlags)
    this.cursor = this.lastScene = undefined
    this.reached = Math.min(this.reached, earliest - 1)
    for (const [id, flag] of this.knownFlags) if (flag.at >= earliest) this.knownFlags.delete(id)
    if (earliest === -Infinity) return (this.kept = undefined)
    this.kept.dropFrom(earliest)
    for (const person of patch.put?.people ?? []) {
      for (const state of this.kept.states) (state.body(person.id) as Body).person = person
    }
  }
}

const worlds = new WeakMap<Campaign, World>()

/** The one world that follows a campaign, so that all who ask share its checkpoints. */
export function worldOf(campaign: Campaign): World {
  const world = worlds.get(campaign) ?? new World(campaign)
  worlds.set(campaign, world)
  return world
}
