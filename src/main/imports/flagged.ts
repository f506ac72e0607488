import { formatMoment } from '@shared/calendar/time-text'
import type { Campaign } from '@shared/campaign/campaign'
import { describeEvent } from '@shared/campaign/event-words'
import type { Patch } from '@shared/campaign/patch'
import type { Progress } from '@shared/sheets/sheet'
import { counted } from '@shared/words'
import { rehearse } from '@shared/world/rehearsal'

/** Sheets longer than this are not typed by hand, and replaying them would double the wait. */
const MOST_REHEARSED = 10_000
const MOST_NAMED = 5

/** Summary lines for the imported events that will be flagged, as a misspelt item's name makes one. */
export function* flaggedLines(campaign: Campaign, patch: Patch): Progress<string[]> {
  const count = patch.put?.events?.length ?? 0
  // A calendar adds only notes, and rewrites repeats in terms that the old one cannot follow.
  if (patch.set?.calendar || count === 0 || count > MOST_REHEARSED) return []
  const { setting, flagged, untried } = yield* rehearse(campaign, patch)
  return [
    flagged.length > 0 && `The timeline will flag ${counted(flagged.length, 'event')}.`,
    ...flagged
      .slice(0, MOST_NAMED)
      .map(
        ({ event, flag }) =>
          `${formatMoment(flag.at, setting.calendar)}, ${describeEvent(setting, event)}. ${flag.message}`,
      ),
    untried > 0 && `Not checked, being too far ahead: ${counted(untried, 'event')}.`,
  ].filter((line) => line !== false)
}
