import { useTimeoutFn } from '@vueuse/core'
import { type Ref, shallowRef } from 'vue'

/** In milliseconds: the overlay's share of a frame, and the pause that ends a movement. */
const BUDGET = 9
const REST = 150

export interface Pace {
  /** True while paintings follow each other closely and are too slow for that. */
  isHurried: Readonly<Ref<boolean>>
  time: (paint: () => void) => void
}

/** Lets a dense overlay be painted coarsely while it moves, and in full once it rests. */
export function usePace(): Pace {
  const isHurried = shallowRef(false)
  let slowInARow = 0
  let lastEnd = -Infinity
  const rest = useTimeoutFn(
    () => {
      slowInARow = 0
      isHurried.value = false
    },
    REST,
    { immediate: false },
  )

  function time(paint: () => void): void {
    const start = performance.now()
    paint()
    const isPressed = start - lastEnd < REST
    lastEnd = performance.now()
    slowInARow = isPressed && lastEnd - start > BUDGET ? slowInARow + 1 : 0
    const hurries = slowInARow > 2
    // What is set during a painting would go unnoticed by the layer that is being painted.
    queueMicrotask(() => {
      if (hurries) isHurried.value = true
      if (isHurried.value) rest.start()
    })
  }

  return { isHurried, time }
}
