import { useCampaignStore } from '@renderer/stores/campaign'
import { useViewStore } from '@renderer/stores/view'
import type { Campaign } from '@shared/campaign/campaign'
import type { GameEvent } from '@shared/campaign/event'
import type { Id, Moment } from '@shared/campaign/fields'
import type { Scan } from '@shared/campaign/scan'
import { horizonAfter, sceneIfReachable } from '@shared/investigation/horizon'
import { eventFilter, scanFilter } from '@shared/investigation/timeline/filter'
import { type Flag, worldOf } from '@shared/world/world'
import { createInjectionState } from '@vueuse/core'
import { computed, type ComputedRef } from 'vue'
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
  /** Those that pass the filters, in order. */
  events: ComputedRef<GameEvent[]>
  scans: ComputedRef<Scan[]>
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

  const events = computed(() => campaign.orderedEvents.filter(wanted.value))

  const scans = computed(() => {
    void edition.value
    const all = timeline.flaggedOnly ? [] : campaign.all('scans')
    return all.filter(scanFilter(campaign, timeline.filter)).sort((a, b) => a.at - b.at)
  })

  return { campaign, edition, horizon, flags, wanted, events, scans }
}

const [provideShown, injectShown] = createInjectionState(createShown)
export { provideShown }

/** What the timeline's filters let through, shared by the lanes and the list. */
export function useShown(): Shown {
  return injectShown() as Shown
}
