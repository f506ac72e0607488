import { blankMap } from '@shared/campaign/map'
import { mapOf, pixelAt } from '../e2e/support/map'
import { palettePng, QUARTER_COLOURS } from '../e2e/support/png'
import { FRAME_LIMIT, framesWhilePressing } from './overlay-frames'
import { PATIENCE } from './stopwatch'
import { percentile, randomFrom, type Suite, within } from './suite'

const SIDE = 12_000
const NAME = '12,000 × 12,000 px map'
/** Always onward, so that tiles have to be fetched all the way. */
const ONWARD = ['ArrowRight', 'ArrowDown']

/** Speckled, since tiles of one colour would cost next to nothing to store and decode. */
function speckledPng(seed: number): Buffer {
  const random = randomFrom(seed)
  const speckles = Uint8Array.from({ length: 997 }, () => random() * QUARTER_COLOURS.length)
  const rows = Buffer.alloc((SIDE + 1) * SIDE, speckles)
  for (let y = 0; y < SIDE; y++) rows[y * (SIDE + 1)] = 0
  return palettePng(SIDE, SIDE, rows)
}

export const largeMap: Suite = async function* ({ workshop, seed }) {
  await using app = await workshop.start(0)
  const { page } = app
  const { asset } = await app.call('asset-add', { bytes: speckledPng(seed) })
  const map = { ...blankMap(1, 'Realm', SIDE, SIDE), image: asset, grid: undefined }
  const start = performance.now()
  await app.change({ label: 'Add a map', patch: { put: { maps: [map] } } })
  const bar = page.getByRole('progressbar', { name: 'Preparing this large image' })
  await bar.waitFor()
  await bar.waitFor({ state: 'hidden', timeout: PATIENCE })
  yield within(`Cutting a ${NAME} into tiles`, performance.now() - start)

  const whole = await framesWhilePressing(mapOf(page), ['ArrowLeft', 'ArrowRight'])
  while (Number((await mapOf(page).getAttribute('data-camera'))?.split(' ')[2]) > 1) {
    await page.keyboard.press('z')
    await pixelAt(page, { x: 0, y: 0 })
  }
  const close = await framesWhilePressing(mapOf(page), ONWARD)
  for (const [zoom, frames] of Object.entries({ 'in full': whole, 'close up': close })) {
    const name = `Panning a ${NAME} ${zoom}`
    yield within(`${name}, median frame`, percentile(frames, 0.5))
    yield within(`${name}, 95% of frames`, percentile(frames, 0.95), FRAME_LIMIT)
  }
}
