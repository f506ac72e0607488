import type { Moment } from '@shared/campaign/fields'
import { watchDebounced } from '@vueuse/core'
import { computed, type Ref, shallowRef } from 'vue'
import type { Stretch } from './layout'
import type { Listing } from './listing'
import type { Shown } from './shown'

const PAUSE = 120

/**
 * Works something out from the world once the view has come to rest, because that can take a
 * replay. The result is a note to the GM where there is too much to work through.
 */
export function useSettled<Result extends object>(
  { horizon, listing }: Shown,
  near: () => Stretch,
  work: (from: Moment, to: Moment, listing: Listing) => Result | undefined,
): Readonly<Ref<Result | string>> {
  const result = shallowRef('') as Ref<Result | string>
  const from = computed(() => near().from)
  const to = computed(() => near().to)
  const isInReach = computed(() => to.value <= horizon.value)

  function rework(): void {
    if (!listing.value) return
    if (from.value > horizon.value) result.value = 'Far from now. Click the ruler to look here.'
    else {
      const worked = isInReach.value ? work(from.value, to.value, listing.value) : undefined
      result.value = worked ?? 'Too many to draw. Zoom in, or use a filter.'
    }
  }

  watchDebounced([from, to, isInReach, listing], rework, { debounce: PAUSE, immediate: true })
  return result
}
