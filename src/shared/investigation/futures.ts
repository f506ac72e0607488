import TinyQueue from 'tinyqueue'
import { nextOccurrence } from '../calendar/repeat'
import type { Campaign } from '../campaign/campaign'
import { derived } from '../campaign/derived'
import type { EventOf, GameEvent } from '../campaign/event'
import type { Id, Moment } from '../campaign/fields'
import { partitionPoint } from '../numbers'
import { keyOfName } from '../world/effects/origins'
import { type Origin, type Part, spentBy } from '../world/part'
import { sceneIfReachable } from './horizon'
import { partsOfEach } from './origins'

/** An origin's parts from one moment until its next phase. */
export interface Phase {
  from: Moment
  parts: Part[]
}

/** An item that changes hands daily for ever would otherwise be followed for ever. */
const MOST_LOOKS = 2000

const INTERFERING = ['absorb', 'end', 'destroy', 'give', 'death'] as const

/** Whether it can change an existing origin. */
function interferes(event: GameEvent): event is EventOf<(typeof INTERFERING)[number]> {
  return INTERFERING.some((kind) => kind === event.kind)
}

/** Under the id or the name that they point at, which for a death is the person's id. */
const interferences = derived([interferes], (campaign) => {
  const index = new Map<Id | string, { single: Moment[]; recurring: GameEvent[] }>()
  for (const event of campaign.orderedEvents) {
    if (!interferes(event)) continue
    const key = event.kind === 'death' ? event.who : (event.of ?? keyOfName(event.what))
    const entry = index.get(key) ?? { single: [], recurring: [] }
    index.set(key, entry)
    if (event.repeat) entry.recurring.push(event)
    else entry.single.push(event.at)
  }
  return index
})

function nextInterference(campaign: Campaign, origin: Origin, after: Moment): Moment {
  let next = Infinity
  const { event } = origin
  for (const key of [event.id, origin.key, ...(event.kind === 'creature' ? [event.who] : [])]) {
    const { single = [], recurring = [] } = interferences(campaign).get(key) ?? {}
    next = Math.min(next, single[partitionPoint(single, (at) => at <= after)] ?? Infinity)
    for (const { at, repeat } of recurring) {
      const occurs = repeat && nextOccurrence(at, repeat, after + 1, campaign.calendar)
      next = Math.min(next, occurs ?? Infinity)
    }
  }
  return next
}

/**
 * What becomes of each origin from its first phase on. Left alone, a part only decays, so the
 * world is looked at only when an event names an origin that is not yet spent.
 */
export function futuresOf(
  campaign: Campaign,
  starts: readonly (Phase & { origin: Origin })[],
): Phase[][] {
  const futures = starts.map(({ origin, from, parts }) => ({ origin, phases: [{ from, parts }] }))
  type Future = (typeof futures)[number]
  const due = new TinyQueue<{ at: Moment; future: Future }>([], (a, b) => a.at - b.at)
  const expect = (future: Future, after: Moment): void => {
    const at = nextInterference(campaign, future.origin, after)
    const { parts } = future.phases.at(-1) as Phase
    if (parts.some((part) => at < spentBy(part, campaign.rules))) due.push({ at, future })
  }
  for (const future of futures) expect(future, (future.phases[0] as Phase).from)

  for (let looks = 0, first; looks < MOST_LOOKS && (first = due.peek()); looks++) {
    const { at } = first
    const state = sceneIfReachable(campaign, at)?.state
    if (!state) break
    const named: Future[] = []
    while (due.peek()?.at === at) named.push((due.pop() as typeof first).future)
    const origins = named.map(({ origin }) => origin)
    partsOfEach(state, origins).forEach((parts, index) => {
      const future = named[index] as Future
      if (!areAlike(parts, (future.phases.at(-1) as Phase).parts)) {
        future.phases.push({ from: at, parts })
      }
      expect(future, at)
    })
  }
  return futures.map(({ phases }) => phases)
}

function areAlike(parts: Part[], others: Part[]): boolean {
  return parts.length === others.length && parts.every((part, index) => part === others[index])
}
