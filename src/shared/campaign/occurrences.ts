import TinyQueue from 'tinyqueue'
import { nextOccurrence, type Repeat } from '../calendar/repeat'
import { partitionPoint } from '../numbers'
import type { Campaign } from './campaign'
import type { GameEvent } from './event'
import { byTimeThenEntry, indexFor } from './event-order'
import type { Id, Moment } from './fields'

/** One time at which an event happens. Only a recurring event has more than one. */
export interface Occurrence {
  event: GameEvent
  at: Moment
}

/** A campaign's events, or some of them. */
export type Schedule = Pick<Campaign, 'orderedEvents' | 'recurringEvents' | 'calendar'>

/** A point in the order of things: just before the event with this id, within this second. */
export interface Position {
  at: Moment
  id: Id
}

function startOf(moment: Moment): Position {
  return { at: moment, id: 0 }
}

export function endOf(moment: Moment): Position {
  return { at: moment, id: Infinity }
}

/**
 * Every occurrence from a position on, in order, with recurring events expanded as they come.
 * It is good only until the campaign next changes.
 */
export class OccurrenceStream {
  private readonly singles: readonly GameEvent[]
  private index: number
  private readonly recurring = new TinyQueue<Occurrence & Position>([], byTimeThenEntry)

  /** `follows` can leave out recurring events whose occurrences the reader has no use for. */
  constructor(
    private readonly campaign: Schedule,
    from: Position,
    follows: (event: GameEvent) => boolean = () => true,
  ) {
    this.singles = campaign.orderedEvents
    this.index = indexFor(this.singles, from)
    for (const event of campaign.recurringEvents) {
      if (follows(event)) this.schedule(event, event.id < from.id ? from.at + 1 : from.at)
    }
  }

  /** The next occurrence, unless it is at or past `limit`. */
  next(limit: Position): (Occurrence & Position) | undefined {
    let event = this.singles[this.index]
    while (event?.repeat) event = this.singles[++this.index]
    const single = event && { event, at: event.at, id: event.id }
    const recurring = this.recurring.peek()
    const next =
      recurring && (!single || byTimeThenEntry(recurring, single) < 0) ? recurring : single
    if (!next || byTimeThenEntry(next, limit) >= 0) return undefined
    if (next === single) this.index++
    else {
      this.recurring.pop()
      this.schedule(next.event, next.at + 1)
    }
    return next
  }

  private schedule(event: GameEvent, from: Moment): void {
    const earliest = Math.max(from, event.at)
    const at = nextOccurrence(event.at, event.repeat as Repeat, earliest, this.campaign.calendar)
    if (at !== undefined) this.recurring.push({ event, at, id: event.id })
  }
}

/** From one moment to another, both included. Stop reading whenever you have enough. */
export function* occurrencesBetween(
  campaign: Schedule,
  from: Moment,
  to: Moment,
): Generator<Occurrence> {
  const stream = new OccurrenceStream(campaign, startOf(from))
  const limit = endOf(to)
  for (let next; (next = stream.next(limit));) yield next
}

/** Each event's first occurrence after `from` and up to `to`, in order. */
export function firstOccurrences(campaign: Schedule, from: Moment, to: Moment): Occurrence[] {
  const { orderedEvents, recurringEvents, calendar } = campaign
  const indexAfter = (moment: Moment): number =>
    partitionPoint(orderedEvents, ({ at }) => at <= moment)
  const singles = orderedEvents.slice(indexAfter(from), indexAfter(to)).filter((one) => !one.repeat)
  const firsts = singles.map((event): Occurrence => ({ event, at: event.at }))
  for (const event of recurringEvents) {
    const at = nextOccurrence(event.at, event.repeat as Repeat, from + 1, calendar)
    if (at !== undefined && at <= to) firsts.push({ event, at })
  }
  return firsts.sort((a, b) => a.at - b.at || a.event.id - b.event.id)
}

/** The last time that an event has happened by a moment, or its own time if it has yet to. */
export function latestTime({ calendar }: Schedule, { at, repeat }: GameEvent, by: Moment): Moment {
  if (!repeat) return at
  // Repeats can only be followed forwards, so this halves the stretch in which the last one lies.
  let latest = at
  for (let low = at, high = by; low <= high;) {
    const middle = Math.floor((low + high) / 2)
    const next = nextOccurrence(at, repeat, middle, calendar)
    if (next === undefined || next > by) high = middle - 1
    else low = (latest = next) + 1
  }
  return latest
}

/** The time of an event that lies closest to a moment. Of two as close, it is the later. */
export function nearestTime(schedule: Schedule, event: GameEvent, moment: Moment): Moment {
  const next = event.repeat && nextOccurrence(event.at, event.repeat, moment, schedule.calendar)
  const last = latestTime(schedule, event, moment)
  // An event that has yet to happen has no last time.
  return next !== undefined && (last >= moment || next - moment <= moment - last) ? next : last
}

/** Whether anything has happened by a moment that would have touched a bystander. */
export function hasShownMagic(campaign: Campaign, moment: Moment): boolean {
  const first = campaign.orderedEvents.find(({ kind }) => kind === 'cast' || kind === 'destroy')
  return first !== undefined && first.at <= moment
}

/** The first of `occurrencesBetween`, and no more than `limit`. */
export function someOccurrences(
  campaign: Schedule,
  from: Moment,
  to: Moment,
  limit: number,
): Occurrence[] {
  const found: Occurrence[] = []
  for (const next of occurrencesBetween(campaign, from, to)) if (found.push(next) >= limit) break
  return found
}
