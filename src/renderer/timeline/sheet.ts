import type { Moment } from '@shared/campaign/fields'
import { computed, type ComputedRef, type Ref } from 'vue'
import type { Sheet, Stretch } from './layout'
import type { Period } from './store'

/** In widths of the view. Labels reach into it from the left. */
const NEAR = { step: 0.25, labels: 0.2 }
const SHEET_MARGIN = 3

/**
 * Panning only slides the `sheet`, which is laid out anew once the view nears its edge. Of all that
 * is on it, only what is `near` the view has elements, so a pan adds and drops a few at a time.
 */
export function useSheet(
  period: () => Period,
  secondsPerPixel: Readonly<Ref<number>>,
): { sheet: ComputedRef<Sheet>; near: ComputedRef<Stretch> } {
  const length = computed(() => period().length)
  const steps = computed(() => Math.floor(period().from / (length.value * NEAR.step)))
  const along = (widths: number): Moment =>
    Math.round((steps.value * NEAR.step + widths) * length.value)
  const near = computed(() => ({ from: along(-NEAR.labels), to: along(1 + NEAR.step) }))

  const sheet = computed<Sheet>((last) => {
    const { from, to } = near.value
    const isSameScale = last?.secondsPerPixel === secondsPerPixel.value
    if (isSameScale && last.from <= from && to <= last.to) return last
    return {
      from: along(-SHEET_MARGIN),
      to: along(1 + SHEET_MARGIN),
      secondsPerPixel: secondsPerPixel.value,
    }
  })
  return { sheet, near }
}
