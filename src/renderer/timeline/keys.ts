import { useViewStore } from '@renderer/stores/view'
import { nudgeSelection } from './retiming'
import { useTimelineStore } from './store'

export const ZOOM_STEP = 2
const PAN_STEP = 0.15

/** The keys that work in both the lanes and the list, and any more of the caller's. */
export function pressKey(event: KeyboardEvent, more: Record<string, () => unknown>): unknown {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined
  const timeline = useTimelineStore()
  const sideways = (way: 1 | -1) => () =>
    event.shiftKey ? nudgeSelection(way) : timeline.pan(way * PAN_STEP)
  const actions: Record<string, () => unknown> = {
    ArrowLeft: sideways(-1),
    ArrowRight: sideways(1),
    '+': () => timeline.zoom(1 / ZOOM_STEP),
    '=': () => timeline.zoom(1 / ZOOM_STEP),
    '-': () => timeline.zoom(ZOOM_STEP),
    Home: () => timeline.show(useViewStore().moment),
    ...more,
  }
  const action = actions[event.key]
  if (action) event.preventDefault()
  return action?.()
}
