import { shallowReactive } from 'vue'

interface Work {
  label: string
  /** From 0 to 1, where it is known. */
  share?: number
}

/** Work is paused this often, for the window to paint and take input. */
const SLICE_MS = 40

/** Oldest first. */
export const underWay = shallowReactive<Work[]>([])

export function showingProgress<Result>(label: string, result: Promise<Result>): Promise<Result> {
  const work = { label }
  underWay.push(work)
  return result.finally(() => underWay.splice(underWay.indexOf(work), 1))
}

/** Calls `step` until it gives no share that is done. Work that is soon over shows nothing. */
export async function inSteps(label: string, step: () => number | undefined): Promise<void> {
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

/** Unlike a timer, a message is not held back while the window is hidden. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel()
  port2.postMessage(undefined)
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close())
}
