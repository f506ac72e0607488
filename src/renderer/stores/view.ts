import type { Id, Moment, Place } from '@shared/campaign/fields'
import { checkRepeatLoad } from '@shared/campaign/repeat-load'
import type { Scene } from '@shared/world/scene'
import { worldOf } from '@shared/world/world'
import { defineStore, storeToRefs } from 'pinia'
import { computed, type ComputedRef, shallowRef, watch } from 'vue'
import { useCampaign, useCampaignStore } from './campaign'
import { remember } from './remembered'
import { useReplay } from './replay'
import type { Selection } from './selection'

export type ViewName = 'map' | 'people' | 'timeline' | 'handouts' | 'rules'

/** What the GM is looking at. None of it changes the campaign. */
export const useViewStore = defineStore('view', () => {
  const store = useCampaignStore()
  const name = shallowRef<ViewName>('map')
  const selection = shallowRef<Selection>()
  /** Counts selections, so that the inspector starts afresh even on one like the last. */
  const selections = shallowRef(0)
  const { looking } = storeToRefs(store)
  const replay = useReplay()
  const chosenMap = shallowRef<Id>()
  /** A place that the map should bring into sight. */
  const focus = shallowRef<Place>()

  remember('view', name, () => 'map')
  remember('map', chosenMap, () => undefined)
  watch(
    () => store.loads,
    () => {
      selection.value = looking.value = focus.value = undefined
      lookAt()
    },
    { flush: 'sync' },
  )

  // These two views have no use for a selection, and need its room. A half-filled form stays.
  watch(name, (shown) => {
    const isForm = selection.value?.kind.startsWith('new-')
    if ((shown === 'handouts' || shown === 'rules') && !isForm) selection.value = undefined
  })

  const moment = computed(() => looking.value ?? store.campaign?.now ?? 0)
  const map = computed(
    () => store.campaign?.get('maps', chosenMap.value) ?? store.campaign?.all('maps')[0],
  )

  function select(next?: Selection): void {
    selection.value = next
    selections.value++
  }

  /**
   * With no moment, or with now itself, the view follows now again. One that is years ahead is shown
   * once the events up to it have been worked through.
   */
  function lookAt(next?: Moment): void {
    const { campaign } = store
    if (!campaign) return
    if (next !== undefined) {
      checkRepeatLoad(campaign.recurringEvents, next, campaign.calendar.seconds.day)
    }
    replay(campaign, next, () => (looking.value = next === campaign.now ? undefined : next))
  }

  function showMap(id: Id): void {
    name.value = 'map'
    chosenMap.value = id
  }

  function showPlace(place: Place): void {
    showMap(place.map)
    focus.value = { ...place }
  }

  return {
    name,
    selection,
    selections,
    looking,
    moment,
    map,
    chosenMap,
    focus,
    select,
    lookAt,
    showMap,
    showPlace,
  }
})

/** The world at the moment that the GM is looking at. */
export function useScene(): ComputedRef<Scene> {
  const campaign = useCampaign()
  const view = useViewStore()
  return computed(() => worldOf(campaign.value).at(view.moment))
}
