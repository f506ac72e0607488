import { useCampaignStore } from '@renderer/stores/campaign'
import { commitCorrection } from '@renderer/stores/editing'
import { useViewStore } from '@renderer/stores/view'
import { formatMoment } from '@shared/calendar/time-text'
import type { Campaign } from '@shared/campaign/campaign'
import type { Place } from '@shared/campaign/fields'
import type { GameMap } from '@shared/campaign/map'
import type { Change } from '@shared/campaign/patch'
import type { Person } from '@shared/campaign/person'
import { cellCentre } from '@shared/maps/grid'
import { innermost } from '@shared/maps/map-edits'
import { type Move, moveChange, partyName } from '@shared/maps/moves'
import { useMapStore } from './store'

/** `build` runs when the change's turn comes, so that quick steps each start from the last. */
export async function logMoves(build: () => Move[], isAnnounced = false): Promise<void> {
  const { looking } = useViewStore()
  let news: string | undefined
  const change = (campaign: Campaign): Change | undefined => {
    const moves = build()
    if (moves.length === 0) return undefined
    const moment = looking ?? campaign.now
    const moved = moveChange(campaign, moment, moves)
    const who = partyName(moves.map(({ person }) => person))
    news = moved.patch.put?.events
      ? `Moved ${who} at ${formatMoment(moment, campaign.calendar)}`
      : `Changed the starting place of ${who}`
    return moved
  }
  // A move that rewrites the past, or waits in the future, is easily made by mistake.
  if (looking === undefined && !isAnnounced) await useCampaignStore().commit(change)
  else await commitCorrection(change, () => news)
}

/** `inverts` is the Alt key, which does the opposite of the setting. */
export function snapped(place: Place, { grid }: GameMap, inverts = false): Place {
  return grid && useMapStore().snaps !== inverts ? { ...place, ...cellCentre(grid, place) } : place
}

/** Where something put at a place comes to lie: in the innermost map there, and on that map's grid. */
export function landing(place: Place, inverts = false): Place {
  const campaign = useCampaignStore().campaign as Campaign
  const inner = innermost(campaign, place)
  return innermost(campaign, snapped(inner, campaign.get('maps', inner.map) as GameMap, inverts))
}

/** Unlike a drag, this may fetch people from out of sight, so it says what it did. */
export function gatherAt(place: Place, people: readonly Person[]): Promise<void> {
  return logMoves(() => people.map((person) => ({ person, place })), true)
}
