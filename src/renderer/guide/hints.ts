import { keysOf } from '@renderer/stores/commands'
import type { Campaign } from '@shared/campaign/campaign'
import type { Moment } from '@shared/campaign/fields'

export interface Hint {
  text: string
  /** Moves the guide on when it turns true. */
  isDone?: (campaign: Campaign, moment: Moment) => boolean
}

function coneCastAt(campaign: Campaign): Moment | undefined {
  return campaign.orderedEvents.find(
    (event) => event.kind === 'cast' && event.what === 'Cone of Cold',
  )?.at
}

/** The sample's ready-made handout is older than any of its events. */
function hasOwnHandout({ tables, orderedEvents }: Campaign): boolean {
  return [...tables.handouts.keys()].some((id) => id > (orderedEvents[0]?.id ?? 0))
}

export const HINTS: Hint[] = [
  {
    text: 'Lord Aldous lies dead in his study. Point at the glow to read it, or drag a token to move someone.',
  },
  {
    text: `Exarch is on the lawn. Press ${keysOf('palette')}, type “exarch cone of cold” and press Enter.`,
    isDone: (campaign) => coneCastAt(campaign) !== undefined,
  },
  {
    text: 'Watch it fade: drag the scrubber below to look ahead, or press a step to let time pass.',
    isDone: (campaign, moment) => moment > (coneCastAt(campaign) ?? Infinity),
  },
  {
    text: 'Click Sabine, choose Detect Magic, click the cloud to aim, and roll.',
    isDone: (campaign) => campaign.tables.scans.size > 1,
  },
  {
    text: 'Read the right-hand column aloud, then choose Make a handout and export it.',
    isDone: hasOwnHandout,
  },
  {
    text: 'There is no Save button. Quit and reopen whenever you like: even Undo is still there.',
  },
  {
    text: 'On a map of your own, set the scale first. Try it here: Set the scale, click both ends of the bar, type 50.',
  },
  {
    text: 'Timeline shows the whole crime, and its Clues tab shows how long the party has left to find it.',
  },
  {
    text: 'Since last time, in the bar below, sums up all that has happened since the last game session.',
  },
]
