import { useCampaignStore } from '@renderer/stores/campaign'
import { useViewStore } from '@renderer/stores/view'
import { useLatestSteps } from '@renderer/ui/progress'
import type { Campaign } from '@shared/campaign/campaign'
import type { GameEvent } from '@shared/campaign/event'
import { byTimeThenEntry } from '@shared/campaign/event-order'
import type { Id, Moment } from '@shared/campaign/fields'
import { horizonAfter, sceneIfReachable } from '@shared/investigation/horizon'
import { eventFilter, scanFilter } from '@shared/investigation/timeline/filter'
import type { Flag } from '@shared/world/effects/effect'
import { worldOf } from '@shared/world/world'
import { createInjectionState } from '@vueuse/core'
import { computed, type ComputedRef, type Ref, shallowRef, watch } from 'vue'
import { buildListing, type Listing } from './listing'
import { useTimelineStore } from './store'

export interface Shown {
  /** Not reactive, so that a tick of the clock redoes none of the work on events. */
  campaign: Campaign
  /** Changes whenever anything but the clock does. */
  edition: ComputedRef<number>
  /** Auras, conditions and flags are not worked out past it. */
  horizon: ComputedRef<Moment>
  flags: ComputedRef<ReadonlyMap<Id, Flag>>
  wanted: ComputedRef<(event: GameEvent) => boolean>
  /** Nothing at first, and the last one while a long one is being built. */
  listing: Readonly<Ref<Listing | undefined>>
}

function createShown(): Shown {
  const store = useCampaignStore()
  const view = useViewStore()
  const timeline = useTimelineStore()
  const campaign = store.campaign as Campaign

  const edition = computed(() => {
    const { clock, ...others } = store.changedAt
    return Object.values(others).reduce((total, revision) => total + revision, 0)
  })

  const horizon = computed(() => {
    void edition.value
    return horizonAfter(campaign, Math.max(view.moment, store.campaign?.now ?? 0))
  })

  const flags = computed<ReadonlyMap<Id, Flag>>((before) => {
    void edition.value
    const last = Math.max(view.moment, campaign.orderedEvents.at(-1)?.at ?? 0)
    const until = Math.min(horizon.value, last)
    const reached = sceneIfReachable(campaign, until) ? until : view.moment
    const found = worldOf(campaign).flags(reached)
    const isSame = (known: ReadonlyMap<Id, Flag>): boolean =>
      known.size === found.size && [...found].every(([id, flag]) => known.get(id) === flag)
    return before && isSame(before) ? before : new Map(found)
  })

  const wanted = computed(() => {
    void edition.value
    const passes = eventFilter(campaign, timeline.filter)
    if (!timeline.flaggedOnly) return passes
    const flagged = flags.value
    return (event: GameEvent) => flagged.has(event.id) && passes(event)
  })

  const scans = computed(() => {
    void edition.value
    const all = timeline.flaggedOnly ? [] : campaign.all('scans')
    return all.filter(scanFilter(campaign, timeline.filter)).sort(byTimeThenEntry)
  })

  const listing = shallowRef<Listing>()
  const start = useLatestSteps('Listing the events')
  function relist(): void {
    const building = buildListing(campaign, wanted.value, scans.value, flags.value)
    let last: IteratorResult<number, Listing>
    start(
      () => ((last = building.next()).done ? undefined : last.value),
      () => (listing.value = last.value as Listing),
    )
  }
  watch([wanted, scans, flags], relist, { immediate: true })

  return { campaign, edition, horizon, flags, wanted, listing }
}

const [provideShown, injectShown] = createInjectionState(createShown)
export { provideShown }

/** What the timeline's filters let through, shared by the lanes and the list. */
export function useShown(): Shown {
  return injectShown() as Shown
}
