import { useCampaignStore } from '@renderer/stores/campaign'
import { useAnnotations, usePointerTool } from '@renderer/stores/map-link'
import { useViewStore } from '@renderer/stores/view'
import type { Moment, Place } from '@shared/campaign/fields'
import { placeOf, type Spot } from '@shared/world/atlas'
import { onKeyStroke } from '@vueuse/core'
import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'

/** The prep question. It is a store because its tab is gone while the GM picks on the map. */
export const usePrepStore = defineStore('prep', () => {
  const store = useCampaignStore()
  const view = useViewStore()
  const isAsking = shallowRef(false)
  const site = shallowRef<{ place: Place; label: string }>()
  /** Nothing follows the moment looked at. */
  const moment = shallowRef<Moment>()
  const isPicking = shallowRef(false)
  const hovered = shallowRef<Spot>()

  function pickOnMap(): void {
    view.name = 'map'
    hovered.value = undefined
    isPicking.value = true
  }

  function pick(spot: Spot): void {
    const label = `Picked on ${store.campaign?.get('maps', spot.map)?.name}`
    site.value = { place: placeOf(spot), label }
    view.name = 'timeline'
  }

  const tool = {
    hint: 'Click where the party arrives. Esc goes back.',
    click: pick,
    hover: (spot: Spot | undefined) => (hovered.value = spot),
  }
  usePointerTool(() => (isPicking.value ? tool : undefined))
  useAnnotations(() => {
    const radius = store.campaign?.rules.scanRange ?? 0
    return isPicking.value && hovered.value ? [{ kind: 'scan', centre: hovered.value, radius }] : []
  })
  onKeyStroke('Escape', () => isPicking.value && (view.name = 'timeline'))
  watch(
    () => view.name,
    (name) => (isPicking.value &&= name === 'map'),
  )
  watch(
    () => store.loads,
    () => {
      site.value = moment.value = undefined
      isPicking.value = false
    },
  )

  return { isAsking, site, moment, pickOnMap }
})
