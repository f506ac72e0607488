import { reportError } from '@renderer/ui/toasts'
import type { Campaign } from '@shared/campaign/campaign'
import type { Moment } from '@shared/campaign/fields'
import { useEventListener } from '@vueuse/core'
import { type Ref, shallowRef } from 'vue'
import { type Entry, isEvent } from '@renderer/events/entries'
import { GUTTER } from './layout'
import { dropEntry, grainOf } from './retiming'
import { useTimelineStore } from './store'

export interface Drag {
  entry: Entry
  to: Moment
}

interface Gestures {
  drag: Readonly<Ref<Drag | undefined>>
  /** A press on an event starts to move it; any other, to pan. */
  press: (event: PointerEvent, entry?: Entry) => void
  turnWheel: (event: WheelEvent) => void
}

/** A press that moves less than this is a click. */
const LEAST_DRAG_PIXELS = 4
const WHEEL_PIXELS_PER_DOUBLING = 250

export function useGestures(box: Readonly<Ref<HTMLElement | null>>, campaign: Campaign): Gestures {
  const timeline = useTimelineStore()
  const drag = shallowRef<Drag>()
  let held: { x: number; from: number; entry?: Entry; moved?: boolean } | undefined

  function press(event: PointerEvent, entry?: Entry): void {
    if (event.button !== 0 || (held?.entry && !entry)) return
    const movable = entry && isEvent(entry.subject) ? entry : undefined
    held = { x: event.clientX, from: timeline.period.from, entry: movable }
  }

  useEventListener('pointermove', (event) => {
    if (!held || !box.value) return
    const pixels = event.clientX - held.x
    if (!held.moved && Math.abs(pixels) < LEAST_DRAG_PIXELS) return
    // Capturing also keeps the release from counting as a click on whatever lies under it.
    if (!held.moved) box.value.setPointerCapture(event.pointerId)
    held.moved = true
    const seconds = (pixels / (box.value.clientWidth - GUTTER)) * timeline.period.length
    const { entry, from } = held
    if (!entry) return timeline.show(from - seconds, undefined, 0)
    const grain = grainOf(campaign)
    const exact = entry.at + seconds + timeline.period.from - from
    drag.value = { entry, to: Math.round(exact / grain) * grain + 0 }
  })

  function release(): Drag | undefined {
    const dropped = drag.value
    held = drag.value = undefined
    return dropped
  }

  useEventListener('pointerup', () => {
    const dropped = release()
    if (dropped) dropEntry(dropped.entry, dropped.to).catch(reportError)
  })
  useEventListener('pointercancel', release)
  useEventListener(
    'keydown',
    (event) => event.key === 'Escape' && release() && event.preventDefault(),
    {
      capture: true,
    },
  )

  /** The wheel scrolls the lanes as it does any page, so zooming takes Ctrl, a pinch or the ruler. */
  function turnWheel(event: WheelEvent): void {
    const { left, right } = (box.value as HTMLElement).getBoundingClientRect()
    const [x, width] = [left + GUTTER, right - left - GUTTER]
    const { deltaX, deltaY, ctrlKey, metaKey, shiftKey } = event
    const scroller = (event.target as Element).closest('.lanes')
    const canScroll = scroller && scroller.scrollHeight > scroller.clientHeight
    if (shiftKey || Math.abs(deltaX) > Math.abs(deltaY)) timeline.pan((deltaX || deltaY) / width)
    else if (canScroll && !ctrlKey && !metaKey) return
    else timeline.zoom(2 ** (deltaY / WHEEL_PIXELS_PER_DOUBLING), (event.clientX - x) / width)
    event.preventDefault()
  }

  return { drag, press, turnWheel }
}
