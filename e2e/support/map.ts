import { expect, type Locator, type Page } from '@playwright/test'
import type { Patch } from '@shared/campaign/patch'
import type { App } from './app'

/** In the coordinates of the map in view. */
interface Point {
  x: number
  y: number
}

type Modifier = 'Shift' | 'Alt'

export function mapOf(page: Page): Locator {
  return page.getByTestId('map')
}

/** Where a point of the map is in the window. */
export async function pixelAt(page: Page, point: Point): Promise<Point> {
  await mapOf(page).locator('canvas[data-layer=figures]').waitFor()
  return mapOf(page).evaluate(async (element, { x, y }) => {
    // A panel that has just opened may have resized the map, which follows a frame later.
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame)
    const [middleX = 0, middleY = 0, resolution = 1] = `${element.dataset.camera}`.split(' ')
    const box = element.getBoundingClientRect()
    return {
      x: box.x + box.width / 2 + (x - Number(middleX)) / Number(resolution),
      y: box.y + box.height / 2 + (y - Number(middleY)) / Number(resolution),
    }
  }, point)
}

export async function hoverMap(page: Page, point: Point): Promise<void> {
  const { x, y } = await pixelAt(page, point)
  const isClear = (): Promise<boolean> =>
    mapOf(page).evaluate((map, at) => map.contains(document.elementFromPoint(at.x, at.y)), { x, y })
  await expect.poll(isClear, `(${point.x}, ${point.y}) is in sight and uncovered`).toBe(true)
  await page.mouse.move(x, y)
}

export async function clickMap(
  page: Page,
  point: Point,
  { button, holding, twice }: { button?: 'right'; holding?: Modifier; twice?: boolean } = {},
): Promise<void> {
  await hoverMap(page, point)
  await whileHolding(page, holding, async () => {
    for (let clickCount = 1; clickCount <= (twice ? 2 : 1); clickCount++) {
      await page.mouse.down({ button, clickCount })
      await page.mouse.up({ button, clickCount })
    }
  })
}

export async function dragMap(
  page: Page,
  from: Point,
  to: Point,
  holding?: Modifier,
): Promise<void> {
  const end = await pixelAt(page, to)
  await hoverMap(page, from)
  await whileHolding(page, holding, async () => {
    await page.mouse.down()
    await page.mouse.move(end.x, end.y, { steps: 4 })
    await page.mouse.up()
  })
}

/** Red, green, blue and alpha, of the overlay or of the picture beneath it. */
export async function colourAt(
  page: Page,
  layer: 'residue' | 'picture',
  point: Point,
): Promise<number[]> {
  const selector = layer === 'picture' ? '.ol-layer canvas' : 'canvas[data-layer=residue]'
  const pixel = await pixelAt(page, point)
  return mapOf(page).evaluate(
    (map, { selector, x, y }) => {
      const canvas = map.querySelector<HTMLCanvasElement>(selector)
      if (!canvas) return [0, 0, 0, 0]
      const box = canvas.getBoundingClientRect()
      const scale = canvas.width / box.width
      const pen = canvas.getContext('2d') as CanvasRenderingContext2D
      return [...pen.getImageData((x - box.x) * scale, (y - box.y) * scale, 1, 1).data]
    },
    { selector, ...pixel },
  )
}

async function whileHolding(
  page: Page,
  key: Modifier | undefined,
  action: () => Promise<void>,
): Promise<void> {
  if (key) await page.keyboard.down(key)
  await action()
  if (key) await page.keyboard.up(key)
}

/** Opens a new campaign that holds these records, the first map of which is then in view. */
export async function openWith(app: App, put: Patch['put']): Promise<void> {
  await app.cli('new', 'Maps')
  await app.open('Maps')
  await app.change({ label: 'Set the scene', patch: { put } })
  await mapOf(app.page).waitFor()
}
