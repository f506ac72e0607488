import { useCampaignStore } from '@renderer/stores/campaign'
import { notifyUndoably } from '@renderer/stores/editing'
import { useViewStore } from '@renderer/stores/view'
import { formatMoment } from '@shared/calendar/time-text'
import type { Place } from '@shared/campaign/fields'
import type { GameMap } from '@shared/campaign/map'
import type { Person } from '@shared/campaign/person'
import { cellCentre } from '@shared/maps/grid'
import { type Move, moveChange, partyName } from '@shared/maps/moves'
import { useMapStore } from './store'

/** `build` runs when the change's turn comes, so that quick steps each start from the last. */
export async function logMoves(build: () => Move[]): Promise<void> {
  const { moment, looking } = useViewStore()
  let news: string | undefined
  await useCampaignStore().commit((campaign) => {
    const moves = build()
    if (moves.length === 0) return undefined
    const change = moveChange(campaign, moment, moves)
    const who = partyName(moves.map(({ person }) => person))
    news = change.patch.put?.events
      ? `Moved ${who} at ${formatMoment(moment, campaign.calendar)}`
      : `Changed the starting place of ${who}`
    return change
  })
  // A move that rewrites the past, or waits in the future, is easily made by mistake.
  if (news && looking !== undefined) notifyUndoably(news)
}

/** `inverts` is the Alt key, which does the opposite of the setting. */
export function snapped(place: Place, { grid }: GameMap, inverts = false): Place {
  return grid && useMapStore().snaps !== inverts ? { ...place, ...cellCentre(grid, place) } : place
}

export function gatherAt(place: Place, people: readonly Person[]): Promise<void> {
  return logMoves(() => people.map((person) => ({ person, place })))
}
