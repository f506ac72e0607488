import { commitCorrection } from '@renderer/stores/editing'
import { useViewStore } from '@renderer/stores/view'
import { formatMoment } from '@shared/calendar/time-text'
import type { Campaign } from '@shared/campaign/campaign'
import type { Moment } from '@shared/campaign/fields'
import { isPartyMove } from '@shared/investigation/timeline/party-moves'
import { retime } from '@shared/investigation/timeline/retime'
import { roundStep } from '@shared/investigation/timeline/ticks'
import { Refusal } from '@shared/refusal'
import { type Entry, entryOf, isEvent, repeats, selectionOf } from '@renderer/events/entries'
import { useTimelineStore } from './store'

/** How many places an event can be dropped in, at most, across the width. */
const GRAINS = 150

/** What dragging snaps to and a key moves by, at the present zoom. */
export function grainOf({ calendar }: Campaign): number {
  return roundStep(useTimelineStore().period.length / GRAINS, calendar)
}

/** Each waits for the last, which may have made the selection a new event. */
let moves: Promise<unknown> = Promise.resolve()

/** `find` is asked when the move's turn comes, so that quick key presses add up. */
function move(
  find: (campaign: Campaign) => Entry | undefined,
  destination: (entry: Entry, campaign: Campaign) => Moment,
  isNudge: boolean,
): Promise<void> {
  const view = useViewStore()
  const done = moves.then(async () => {
    let finish: (() => void) | undefined
    let news: string | undefined
    await commitCorrection(
      (campaign) => {
        const entry = find(campaign)
        if (!entry) throw new Refusal('Select an event first.')
        const { subject: event, at } = entry
        if (!isEvent(event)) throw new Refusal('A scan is a record of play, and keeps its time.')
        const to = destination(entry, campaign)
        if (to === at) return undefined
        const { change, id } = retime(campaign, { event, at }, to)
        finish = () => {
          const kind = isPartyMove(event) ? 'party-move' : 'event'
          const isSelected = view.selection?.kind === kind && view.selection.id === id
          if (!isSelected) view.select({ kind, id })
          useTimelineStore().reveal(to)
        }
        const what = repeats(event) ? 'Moved just this occurrence' : 'Moved'
        if (!isNudge || repeats(event)) news = `${what} to ${formatMoment(to, campaign.calendar)}.`
        return isNudge ? { ...change, joins: `retime ${id}` } : change
      },
      () => news,
    )
    finish?.()
  })
  moves = done.catch(() => undefined)
  return done
}

export function dropEntry(entry: Entry, to: Moment): Promise<void> {
  const find = (campaign: Campaign): Entry | undefined => entryOf(campaign, selectionOf(entry))
  return move(find, () => to, false)
}

export function nudgeSelection(way: 1 | -1): Promise<void> {
  return move(
    (campaign) => entryOf(campaign, useViewStore().selection),
    ({ at }, campaign) => at + way * grainOf(campaign),
    true,
  )
}
