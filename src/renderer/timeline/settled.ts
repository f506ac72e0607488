import type { Moment } from '@shared/campaign/fields'
import { watchDebounced } from '@vueuse/core'
import { computed, type Ref, shallowRef } from 'vue'
import type { Sheet } from './layout'
import type { Shown } from './shown'
import { useTimelineStore } from './store'

const PAUSE = 120

/**
 * Works something out from the world once the view has come to rest, because that can take a
 * replay. The result is a note to the GM where there is too much to work through.
 */
export function useSettled<Result extends object>(
  { edition, horizon, wanted }: Shown,
  sheet: () => Sheet,
  work: (from: Moment, to: Moment) => Result | undefined,
): Readonly<Ref<Result | string>> {
  const timeline = useTimelineStore()
  const result = shallowRef('') as Ref<Result | string>
  const from = computed(() => sheet().from)
  const to = computed(() => sheet().to)
  const isInReach = computed(() => to.value <= horizon.value)

  function rework(): void {
    if (from.value > horizon.value) result.value = 'Far from now. Click the ruler to look here.'
    else {
      const worked = isInReach.value ? work(from.value, to.value) : undefined
      result.value = worked ?? 'Too many to draw. Zoom in, or use a filter.'
    }
  }

  const sources = [from, to, isInReach, edition, wanted, () => timeline.filter]
  watchDebounced(sources, rework, { debounce: PAUSE, immediate: true })
  return result
}
