import type { Repeat } from '../calendar/repeat'
import { formatMoment } from '../calendar/time-text'
import type { Campaign } from '../campaign/campaign'
import { putChange } from '../campaign/changes'
import type { GameEvent } from '../campaign/event'
import type { Moment } from '../campaign/fields'
import type { Change } from '../campaign/patch'
import { Refusal } from '../refusal'

export function skipOccurrence(event: GameEvent, at: Moment): Change {
  return putChange('Skip one occurrence', 'events', skipping(event, at))
}

/** Skips an occurrence and puts in its place a single event, `single`, to be changed on its own. */
export function detachOccurrence(
  campaign: Campaign,
  event: GameEvent,
  at: Moment,
): { change: Change; single: GameEvent } {
  const { repeat, ...fields } = event
  const single = { ...fields, id: campaign.nextId(), at }
  const label = `Detach the occurrence of ${formatMoment(at, campaign.calendar)}`
  return { change: putChange(label, 'events', skipping(event, at), single), single }
}

function skipping(event: GameEvent, at: Moment): GameEvent {
  if (!event.repeat) throw new Refusal('This event no longer repeats. Change or delete it instead.')
  return { ...event, repeat: withSkipped(event.repeat, at, true) }
}

export function withSkipped({ skip = [], ...repeat }: Repeat, at: Moment, skips: boolean): Repeat {
  const moments = skip.filter((other) => other !== at).concat(skips ? [at] : [])
  return moments.length > 0 ? { ...repeat, skip: moments.sort((a, b) => a - b) } : repeat
}
