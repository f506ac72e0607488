import type { Page } from '@playwright/test'

/** An element that shows that the work is done. */
export interface Sign {
  selector: string
  text?: string
}

export const MAP_DRAWN: Sign = { selector: 'canvas[data-layer=figures]' }

export interface Timing {
  ms: number
  /** The longest that the window could not answer while it showed no progress; 0 if under 50 ms. */
  blocked: number
}

/** Long enough for the work that an action puts off, such as the badges on the time bar. */
const AFTERMATH = 400
export const PATIENCE = 120_000

/**
 * From the first key or pointer event of `input` until the end of the frame that paints `sign`. It
 * is timed in the page, because Playwright looks for a change less and less often as it waits.
 */
export async function inputToPaint(
  page: Page,
  input: () => Promise<unknown>,
  sign: Sign,
): Promise<Timing> {
  const watch = await page.evaluateHandle(startWatching, { ...sign, AFTERMATH, PATIENCE })
  await input()
  const timing = await watch.evaluate(({ timing }) => timing)
  await watch.dispose()
  return timing
}

function startWatching(given: Sign & { AFTERMATH: number; PATIENCE: number }): {
  timing: Promise<Timing>
} {
  const { selector, text = '', AFTERMATH, PATIENCE } = given
  const over = new AbortController()
  let start = Infinity
  for (const type of ['keydown', 'pointerdown', 'input']) {
    const options = { capture: true, signal: over.signal }
    addEventListener(type, (event) => (start = Math.min(start, event.timeStamp)), options)
  }

  const tasks: PerformanceEntry[] = []
  const longTasks = new PerformanceObserver((list) => tasks.push(...list.getEntries()))
  longTasks.observe({ type: 'longtask' })
  const progress: { since: number; shows: boolean }[] = []

  const shown = new Promise((resolve, reject) => {
    const changes = new MutationObserver(() => {
      progress.push({ since: performance.now(), shows: !!document.querySelector('progress') })
      const signs = [...document.querySelectorAll(selector)]
      if (signs.some((sign) => sign.textContent.includes(text))) resolve(undefined)
    })
    changes.observe(document.body, { subtree: true, childList: true, characterData: true })
    over.signal.onabort = () => changes.disconnect()
    setTimeout(() => reject(new Error(`${selector} never showed “${text}”.`)), PATIENCE)
  })
  const timing = shown.then(async () => {
    // A layer is added in the frame that paints it. Anything else has its frame still to come.
    if (!selector.startsWith('canvas')) await new Promise(requestAnimationFrame)
    await scheduler.postTask(() => undefined, { priority: 'user-blocking' })
    const ms = performance.now() - start
    await new Promise((resolve) => setTimeout(resolve, AFTERMATH))
    over.abort()
    tasks.push(...longTasks.takeRecords())
    longTasks.disconnect()
    const unexplained = tasks.filter(
      ({ startTime }) => !progress.findLast(({ since }) => since < startTime)?.shows,
    )
    return { ms, blocked: Math.max(0, ...unexplained.map(({ duration }) => duration)) }
  })
  return { timing }
}
