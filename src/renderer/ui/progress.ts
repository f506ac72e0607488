import { onScopeDispose, shallowReactive } from 'vue'
import { reportError } from './toasts'

interface Work {
  label: string
  /** From 0 to 1, where it is known. */
  share?: number
}

/** Does a little of some work, and gives the share that is done, or nothing once it all is. */
type Step = () => number | undefined

/** Work is paused this often, for the window to paint and take input. */
const SLICE_MS = 40

/** Oldest first. */
export const underWay = shallowReactive<Work[]>([])

export function showingProgress<Result>(label: string, result: Promise<Result>): Promise<Result> {
  const work = { label }
  underWay.push(work)
  return result.finally(() => underWay.splice(underWay.indexOf(work), 1))
}

/** Calls `step` until all is done. Work that is soon over shows nothing. */
export async function inSteps(label: string, step: Step): Promise<void> {
  const work = shallowReactive<Work>({ label })
  let pauseAt = performance.now() + SLICE_MS
  try {
    for (let share; (share = step()) !== undefined;) {
      if (performance.now() < pauseAt) continue
      work.share = share
      if (!underWay.includes(work)) underWay.push(work)
      await nextTask()
      pauseAt = performance.now() + SLICE_MS
    }
  } finally {
    if (underWay.includes(work)) underWay.splice(underWay.indexOf(work), 1)
  }
}

/**
 * Like `inSteps`, but each call puts an end to the one before, as does the end of the caller. `then`
 * follows the last step directly, so quick work is all done by the time that the call returns.
 */
export function useLatestSteps(label: string): (step: Step, then: () => void) => void {
  let latest: Step | undefined
  onScopeDispose(() => (latest = undefined))
  return (step, then) => {
    latest = step
    inSteps(label, () => {
      if (latest !== step) return undefined
      const share = step()
      if (share === undefined) then()
      return share
    }).catch(reportError)
  }
}

/** For work that cannot be done in steps. It starts once its progress is on the screen. */
export function afterShowing<Result>(label: string, work: () => Result): Promise<Result> {
  return showingProgress(label, new Promise(requestAnimationFrame).then(nextTask).then(work))
}

/** Unlike a timer, a message is not held back while the window is hidden. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel()
  port2.postMessage(undefined)
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close())
}
