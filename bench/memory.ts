import { setTimeout as delay } from 'node:timers/promises'
import { sum } from '@shared/numbers'
import pidtree from 'pidtree'
import pidusage from 'pidusage'
import type { App } from '../e2e/support/app'
import { beside, events, median, type Suite, within } from './suite'
import type { Workshop } from './workshop'

const [LARGE, HUGE] = [100_000, 1_000_000]
const SETTLE_SECONDS = 5
const IDLE_SECONDS = 5
const SAMPLES = 15
/** Memory rises and falls by about this much between collections of garbage. */
const FLAT = 1.1

/** Resident memory and processor time, over all of the app's processes. */
async function usageOf(app: App): Promise<{ megabytes: number; cpuMs: number }> {
  // The browser host and its browser have only this process in common.
  const root = app.host === 'electron' ? (app.electron.process().pid as number) : process.pid
  const pids = await pidtree(root, { root: root !== process.pid })
  const each = Object.values(await pidusage(pids)).filter(Boolean)
  return {
    megabytes: sum(each.map(({ memory }) => memory)) / 2 ** 20,
    cpuMs: sum(each.map(({ ctime }) => ctime)),
  }
}

async function settledSize(app: App): Promise<number> {
  await delay(SETTLE_SECONDS * 1000)
  return (await usageOf(app)).megabytes
}

async function sizeWith(workshop: Workshop, count: number): Promise<number> {
  await using app = await workshop.start(count)
  return await settledSize(app)
}

/** Twelve strides further back in each frame, so that it keeps meeting moments that it has not seen. */
function scrub({ page }: App, seconds: number): Promise<void> {
  const scrubber = page.getByRole('slider', { name: 'Look at another moment' })
  return scrubber.evaluate(async (element, ms) => {
    for (const end = performance.now() + ms; performance.now() < end;) {
      const key = Number(element.ariaValueNow) > 0 ? 'PageDown' : 'Home'
      element.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }))
      await new Promise(requestAnimationFrame)
    }
  }, seconds * 1000)
}

export const memory: Suite = async function* ({ workshop, scrubSeconds }) {
  const empty = await sizeWith(workshop, 0)
  const huge = (await sizeWith(workshop, HUGE)) - empty
  await using app = await workshop.start(LARGE)
  const large = (await settledSize(app)) - empty
  const name = (count: number): string => `Memory at ${events(count)}, over an empty campaign`
  yield within(name(LARGE), large, 250, 'MB')
  yield beside(within(name(HUGE), huge, undefined, 'MB'), events(LARGE), large, 12)

  const before = await usageOf(app)
  await delay(IDLE_SECONDS * 1000)
  const busy = ((await usageOf(app)).cpuMs - before.cpuMs) / (IDLE_SECONDS * 10)
  yield within('Processor use while idle', busy, 1, '%')

  const sizes: number[] = []
  while (sizes.length < SAMPLES) {
    await scrub(app, scrubSeconds / SAMPLES)
    sizes.push((await usageOf(app)).megabytes)
  }
  const [early, late] = [median(sizes.slice(0, SAMPLES / 3)), median(sizes.slice(-SAMPLES / 3))]
  const last = within(
    `Memory in the last third of ${scrubSeconds} s of scrubbing`,
    late,
    undefined,
    'MB',
  )
  yield beside(last, 'the first third', early, FLAT)
  yield within('Memory then, over an empty campaign', late - empty, 250, 'MB')
}
