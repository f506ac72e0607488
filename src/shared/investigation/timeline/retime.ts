import type { Campaign } from '../../campaign/campaign'
import { putChange } from '../../campaign/changes'
import { describeEvent } from '../../campaign/event-words'
import type { Id, Moment } from '../../campaign/fields'
import type { Occurrence } from '../../campaign/occurrences'
import type { Change } from '../../campaign/patch'
import { detachOccurrence } from '../../scheduler/occurrence-changes'
import { correctPartyMove, isPartyMove } from './party-moves'

/** Moves one occurrence and leaves the rest of a series alone. `id` is the event that it then is. */
export function retime(
  campaign: Campaign,
  { event, at }: Occurrence,
  to: Moment,
): { change: Change; id: Id } {
  if (isPartyMove(event)) {
    return { change: correctPartyMove(campaign, event, { ...event, at: to }), id: event.id }
  }
  const detached = event.repeat && detachOccurrence(campaign, event, at)
  const single = detached?.single ?? event
  const series = detached?.change.patch.put?.events?.filter((other) => other !== single) ?? []
  const label = `Re-time “${describeEvent(campaign, event)}”`
  return { change: putChange(label, 'events', ...series, { ...single, at: to }), id: single.id }
}
