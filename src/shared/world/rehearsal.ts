import { Campaign } from '../campaign/campaign'
import type { GameEvent } from '../campaign/event'
import type { Id } from '../campaign/fields'
import { endOf, OccurrenceStream } from '../campaign/occurrences'
import type { Patch } from '../campaign/patch'
import { isInReach } from '../campaign/repeat-load'
import { partitionPoint } from '../numbers'
import { hasEffect } from './affected'
import { happen } from './effects'
import type { Flag } from './effects/effect'
import { WorldState } from './state'
import { OCCURRENCES_PER_STEP, worldOf } from './world'

export interface Rehearsal {
  /** Has the people and maps that there would be, but not every event. */
  setting: Campaign
  flagged: { event: GameEvent; flag: Flag }[]
  /** How many lie further ahead than recurring events can be replayed. */
  untried: number
}

/**
 * Tries out the new events of a patch that only adds, and leaves the campaign as it is. Unless the
 * patch brings people or maps too, it starts from the campaign's own world at the first of them.
 * Between steps, it yields the share that is done.
 */
export function* rehearse(campaign: Campaign, { put = {} }: Patch): Generator<number, Rehearsal> {
  const { events = [], ...others } = put
  const added = events.filter(hasEffect).sort((a, b) => a.at - b.at)
  const recurring = [...campaign.recurringEvents, ...added.filter(({ repeat }) => repeat)]
  const { day } = campaign.calendar.seconds
  const untried = added.splice(partitionPoint(added, ({ at }) => isInReach(recurring, at, day)))
  const { set } = campaign.snapshot()
  const setting = new Campaign({
    set,
    put: { people: campaign.all('people'), maps: campaign.all('maps') },
  })
  setting.apply({ put: others })
  const [first, last] = [added[0], added.at(-1)]
  if (!first || !last) return { setting, flagged: [], untried: untried.length }

  const isSameStage = !others.people && !others.maps
  const start = endOf(isSameStage ? first.at - 1 : Number.MIN_SAFE_INTEGER)
  const world = worldOf(campaign)
  for (let share; isSameStage && (share = world.stepTowards(start.at)) !== undefined;) yield share
  const state = isSameStage ? world.upTo(start).state : WorldState.before(setting)
  const between = campaign
    .all('events')
    .filter(({ at, repeat }) => at <= last.at && (repeat || at > start.at))
  setting.apply({ put: { events: between.concat(added) } })

  const flags = new Map<Id, Flag>()
  const stream = new OccurrenceStream(setting, start, hasEffect)
  const end = endOf(last.at)
  for (let done = 1, next; (next = stream.next(end)); done++) {
    const { event, at } = next
    const message = happen(state, event, at)
    if (message && !flags.has(event.id)) flags.set(event.id, { at, message })
    if (done % OCCURRENCES_PER_STEP === 0) yield Math.min(1, done / setting.tables.events.size)
  }
  const flagged = added.flatMap((event) => {
    const flag = flags.get(event.id)
    return flag ? { event, flag } : []
  })
  return { setting, flagged, untried: untried.length }
}
