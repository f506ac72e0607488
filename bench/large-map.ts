import { blankMap } from '@shared/campaign/map'
import { mapOf, pixelAt } from '../e2e/support/map'
import { palettePng, QUARTER_COLOURS, quarteredPng } from '../e2e/support/png'
import { FRAME_LIMIT, framesWhilePressing } from './overlay-frames'
import { PATIENCE } from './stopwatch'
import { beside, percentile, randomFrom, type Suite, within } from './suite'

const SIDE = 12_000
const NAME = '12,000 × 12,000 px map'
const TO_AND_FRO = ['ArrowLeft', 'ArrowRight']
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
  async function show(bytes: Buffer): Promise<void> {
    const { asset } = await app.call('asset-add', { bytes })
    const map = { ...blankMap(1, 'Realm', SIDE, SIDE), image: asset, grid: undefined }
    await app.change({ label: 'Set the map', patch: { put: { maps: [map] } } })
  }
  // With no graphics card, moving any picture costs most of a frame. This shows how much.
  await show(quarteredPng(1000, 1000))
  await pixelAt(page, { x: 0, y: 0 })
  const small = await framesWhilePressing(mapOf(page), TO_AND_FRO)

  await show(speckledPng(seed))
  const start = performance.now()
  const bar = page.getByRole('progressbar', { name: 'Preparing this large image' })
  await bar.waitFor()
  await bar.waitFor({ state: 'hidden', timeout: PATIENCE })
  yield within(`Cutting a ${NAME} into tiles`, performance.now() - start)

  const whole = await framesWhilePressing(mapOf(page), TO_AND_FRO)
  while (Number((await mapOf(page).getAttribute('data-camera'))?.split(' ')[2]) > 1) {
    await page.keyboard.press('z')
    await pixelAt(page, { x: 0, y: 0 })
  }
  const close = await framesWhilePressing(mapOf(page), ONWARD)
  for (const [zoom, frames] of Object.entries({ 'seen whole': whole, 'close up': close })) {
    const name = `Panning a ${NAME} ${zoom}`
    const usual = within(`${name}, median frame`, percentile(frames, 0.5))
    const slow = within(`${name}, 95% of frames`, percentile(frames, 0.95), FRAME_LIMIT)
    yield beside(usual, 'a 1,000 px map', percentile(small, 0.5))
    yield beside(slow, 'a 1,000 px map', percentile(small, 0.95))
  }
}
