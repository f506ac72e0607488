import { formatMoment } from '@shared/calendar/time-text'
import { Campaign } from '@shared/campaign/campaign'
import { describeEvent } from '@shared/campaign/event-words'
import type { Patch } from '@shared/campaign/patch'
import { counted } from '@shared/words'
import { worldOf } from '@shared/world/world'

/** Sheets longer than this are not typed by hand, and replaying them would double the wait. */
const MOST_REHEARSED = 10_000
const MOST_NAMED = 5

/** Summary lines for the imported events that will be flagged, as a misspelt item's name makes one. */
export function flaggedLines(campaign: Campaign, patch: Patch): string[] {
  const events = patch.put?.events ?? []
  if (events.length === 0 || events.length > MOST_REHEARSED) return []
  const rehearsal = new Campaign(campaign.snapshot())
  rehearsal.apply(patch)
  const flags = worldOf(rehearsal).flags(Math.max(...events.map(({ at }) => at)))
  const lines = events.flatMap((event) => {
    const flag = flags.get(event.id)
    if (!flag) return []
    return `${formatMoment(flag.at, rehearsal.calendar)}, ${describeEvent(rehearsal, event)}. ${flag.message}`
  })
  if (lines.length === 0) return []
  return [
    `The timeline will flag ${counted(lines.length, 'event')}.`,
    ...lines.slice(0, MOST_NAMED),
  ]
}
