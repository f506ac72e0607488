import { useCampaignStore } from '@renderer/stores/campaign'
import { useViewStore } from '@renderer/stores/view'
import type { Place } from '@shared/campaign/fields'
import type { GameMap } from '@shared/campaign/map'
import type { Person } from '@shared/campaign/person'
import { cellCentre } from '@shared/overlay/grid'
import { type Move, moveChange } from '@shared/overlay/moves'
import { useMapStore } from './store'

/** `build` runs when the change's turn comes, so that quick steps each start from the last. */
export function logMoves(build: () => Move[]): Promise<void> {
  const { moment } = useViewStore()
  return useCampaignStore().commit((campaign) => {
    const moves = build()
    return moves.length > 0 ? moveChange(campaign, moment, moves) : undefined
  })
}

/** `inverts` is the Alt key, which does the opposite of the setting. */
export function snapped(place: Place, { grid }: GameMap, inverts = false): Place {
  return grid && useMapStore().snaps !== inverts ? { ...place, ...cellCentre(grid, place) } : place
}

export function gatherAt(place: Place, people: readonly Person[]): Promise<void> {
  return logMoves(() => people.map((person) => ({ person, place })))
}
