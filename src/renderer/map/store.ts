import { useCampaignStore } from '@renderer/stores/campaign'
import { remember } from '@renderer/stores/remembered'
import { useViewStore } from '@renderer/stores/view'
import { deadAt } from '@shared/campaign/deaths'
import type { Id } from '@shared/campaign/fields'
import { byTypeThenName, type Person } from '@shared/campaign/person'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'

export const MODES = ['bands', 'school', 'chance'] as const
type Mode = (typeof MODES)[number]

/** One of the map's own tools, with what it acts on. */
type MapTool =
  | { kind: 'ruler' }
  | { kind: 'scale' }
  | { kind: 'journey'; people: Person[] }
  | { kind: 'place'; people: Person[] }
  | { kind: 'nest'; child: Id }

export interface Camera {
  x: number
  y: number
  /** Map coordinates for each pixel. */
  resolution: number
}

/** How the GM is looking at the maps. None of it changes the campaign. */
export const useMapStore = defineStore('map', () => {
  const store = useCampaignStore()
  const view = useViewStore()
  /** A map with no camera is fitted to the window. */
  const cameras = shallowRef<Record<Id, Camera | undefined>>({})
  const tool = shallowRef<MapTool>()
  const mode = shallowRef<Mode>('bands')
  const chosenFinder = shallowRef<Id>()
  const snaps = shallowRef(false)
  const showsLegend = shallowRef(true)
  const showsRoute = shallowRef(true)

  remember('cameras', cameras, () => ({}), 200)
  remember('overlay', mode, () => 'bands')
  remember('finder', chosenFinder, () => undefined)
  remember('snaps', snaps, () => false)
  remember('legend', showsLegend, () => true)
  remember('route', showsRoute, () => true)
  watch(
    () => store.loads,
    () => (tool.value = undefined),
  )

  /** Whose chance the overlay shows. */
  const finder = computed(() => {
    if (!store.campaign) return undefined
    const dead = deadAt(store.campaign, view.moment)
    const living = store.campaign.all('people').filter(({ id }) => !dead.has(id))
    return living.find(({ id }) => id === chosenFinder.value) ?? living.sort(byTypeThenName)[0]
  })

  const selectedPeople = computed((): Person[] => {
    const { selection } = view
    const several = selection?.kind === 'people' ? selection.ids : []
    const ids = selection?.kind === 'person' ? [selection.id] : several
    return ids.flatMap((id) => store.campaign?.get('people', id) ?? [])
  })

  function selectPeople(ids: Id[]): void {
    const [id] = ids
    if (ids.length > 1) view.select({ kind: 'people', ids })
    else view.select(id === undefined ? undefined : { kind: 'person', id })
  }

  /** Shows a map, and waits for a click on where these people arrive. */
  function sendTo(map: Id, people: Person[]): void {
    view.showMap(map)
    tool.value = { kind: 'place', people }
  }

  return {
    cameras,
    tool,
    mode,
    chosenFinder,
    finder,
    snaps,
    showsLegend,
    showsRoute,
    selectedPeople,
    selectPeople,
    sendTo,
  }
})
