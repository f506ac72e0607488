import { useCampaignStore } from '@renderer/stores/campaign'
import { remember } from '@renderer/stores/remembered'
import type { Calendar } from '@shared/calendar/calendar'
import { FURTHEST_MOMENT, type Moment } from '@shared/campaign/fields'
import type { Filter } from '@shared/investigation/timeline/filter'
import { meanYear } from '@shared/investigation/timeline/ticks'
import { clamp } from '@shared/numbers'
import { worldOf } from '@shared/world/world'
import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'

/** In seconds, and not always whole ones. */
export interface Period {
  from: number
  length: number
}

const FEWEST_ROUNDS = 8
const MOST_YEARS = 20_000

/** What the timeline shows. It outlives a visit to another view. */
export const useTimelineStore = defineStore('timeline', () => {
  const store = useCampaignStore()
  const tab = shallowRef('Events')
  const period = shallowRef<Period>({ from: 0, length: 1 })
  const filter = shallowRef<Filter>({})
  const flaggedOnly = shallowRef(false)
  const showsList = shallowRef(true)
  const calendar = (): Calendar => store.campaign?.calendar as Calendar

  function allowed(length: number): number {
    return clamp(
      length,
      FEWEST_ROUNDS * calendar().seconds.round,
      MOST_YEARS * meanYear(calendar()),
    )
  }

  /** Puts a moment at a share of the width. */
  function show(moment: number, length = period.value.length, share = 0.5): void {
    const kept = allowed(length)
    const from = clamp(moment - share * kept, -FURTHEST_MOMENT, FURTHEST_MOMENT - kept)
    period.value = { from, length: kept }
  }

  function zoom(factor: number, share = 0.5): void {
    const { from, length } = period.value
    show(from + share * length, length * factor, share)
  }

  function pan(share: number): void {
    show(period.value.from + share * period.value.length, undefined, 0)
  }

  /** Leaves room on the right for the last one's label. */
  function fit(first: Moment, last: Moment): void {
    show(first, Math.max((last - first) * 1.3, 2 * calendar().seconds.minute), 0.05)
  }

  function reveal(moment: Moment): void {
    const share = (moment - period.value.from) / period.value.length
    if (share < 0.01 || share > 0.95) show(moment)
  }

  function reset(): void {
    filter.value = {}
    flaggedOnly.value = false
    if (!store.campaign) return
    // It opens far enough back to show what left the residue that is still about.
    const { now } = store.campaign
    const { hour, day } = calendar().seconds
    const oldest = worldOf(store.campaign)
      .at(now)
      .auras.filter(({ kind }) => kind === 'cloud')
      .reduce((first, { part }) => Math.min(first, part.origin.at), now)
    const behind = clamp(1.1 * (now - oldest), 3 * hour, 2 * day)
    const length = behind + Math.max(5 * hour, behind / 2)
    show(now, length, behind / length)
  }

  // A filter on what has been deleted would hide everything, and read as none.
  watch([() => store.changedAt.people, () => store.changedAt.maps], () => {
    const { person, map } = filter.value
    filter.value = {
      ...filter.value,
      person: store.campaign?.get('people', person)?.id,
      map: store.campaign?.get('maps', map)?.id,
    }
  })

  remember('timeline-list', showsList, () => true)
  watch(() => store.loads, reset, { immediate: true, flush: 'sync' })

  return { tab, period, filter, flaggedOnly, showsList, show, zoom, pan, fit, reveal }
})
