import type { Locator, Page } from '@playwright/test'
import type { GameEvent } from '@shared/campaign/event'
import { blankMap } from '@shared/campaign/map'
import type { Patch } from '@shared/campaign/patch'
import { newPerson } from '@shared/campaign/person'
import { mapOf, pixelAt } from '../e2e/support/map'
import { percentile, randomFrom, type Result, type Suite, within } from './suite'
import type { Workshop } from './workshop'

const FIELD = blankMap(1, 'Field', 1200, 750)
const EVENTS = 100_000
const PEOPLE = 20
/** A 45-twinkle cloud lasts about 33,000 s, so this keeps 1,000 in view, and their clinging. */
const SECONDS_APART = 33
const FRAMES = 240
export const FRAME_LIMIT = 20
const IDLE_SECONDS = 3

/** Castings that run on past now, so that as many are in view wherever the scrubber goes. */
function busyField(seed: number): Patch {
  const random = randomFrom(seed)
  const place = () => ({ map: FIELD.id, x: random() * FIELD.width, y: random() * FIELD.height })
  const people = Array.from({ length: PEOPLE }, (_, index) =>
    newPerson(2 + index, `Witness ${index + 1}`, { start: place() }),
  )
  const events = Array.from({ length: EVENTS }, (_, index): GameEvent => ({
    id: 100 + index,
    at: (index - EVENTS + 2000) * SECONDS_APART,
    kind: 'cast',
    what: 'Cone of Cold',
    spellLevel: 5,
    casterLevel: 9,
    place: place(),
  }))
  return { put: { maps: [FIELD], people, events } }
}

/** Presses a key in every frame, twelve times each way by turns, and gives the frames' lengths. */
export function framesWhilePressing(
  target: Locator,
  keys: string[],
  altKey = false,
): Promise<number[]> {
  return target.evaluate(
    async (element, { keys, altKey, frames }) => {
      const lengths: number[] = []
      let last = await new Promise(requestAnimationFrame).then(() => performance.now())
      for (let frame = 0; frame < frames; frame++) {
        const key = keys[Math.floor(frame / 12) % keys.length]
        element.dispatchEvent(new KeyboardEvent('keydown', { key, altKey, bubbles: true }))
        await new Promise(requestAnimationFrame)
        lengths.push(performance.now() - last)
        last = performance.now()
      }
      return lengths
    },
    { keys, altKey, frames: FRAMES },
  )
}

async function scriptWhileIdle(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable')
  const spent = async (): Promise<number> => {
    const { metrics } = await session.send('Performance.getMetrics')
    return (metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? NaN) * 1000
  }
  await page.waitForTimeout(1000)
  const before = await spent()
  await page.waitForTimeout(IDLE_SECONDS * 1000)
  return (await spent()) - before
}

/** The whole window, with 100,000 events of which 1,000 show. */
export const overlayFrames: Suite = async function* ({ workshop, seed }) {
  for (const [host, shop] of workshop.hosts) yield* framesIn(host, shop, seed)
}

async function* framesIn(host: string, workshop: Workshop, seed: number): AsyncIterable<Result> {
  await using app = await workshop.startWith(busyField(seed))
  const { page } = app
  await pixelAt(page, { x: 0, y: 0 })
  const scrubber = page.getByRole('slider', { name: 'Look at another moment' })
  const scrubbing = await framesWhilePressing(scrubber, ['ArrowLeft', 'ArrowRight'])
  const panning = await framesWhilePressing(mapOf(page), ['ArrowLeft', 'ArrowRight'], true)
  for (const [action, frames] of Object.entries({ Scrubbing: scrubbing, Panning: panning })) {
    yield within(`${action} 1,000 auras in ${host}, median frame`, percentile(frames, 0.5))
    yield within(
      `${action} 1,000 auras in ${host}, 95% of frames`,
      percentile(frames, 0.95),
      FRAME_LIMIT,
    )
  }
  yield within(
    `Script time in ${IDLE_SECONDS} idle seconds in ${host}`,
    await scriptWhileIdle(page),
    1,
  )
}
