import { rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { type App, expect, test } from './support'
import { colourAt, hoverMap, mapOf, pixelAt } from './support/map'
import { QUARTER_COLOURS, quarteredPng } from './support/png'

async function openImage(app: App, name: string, content: Buffer | string) {
  await writeFile(join(app.folder, name), content)
  await app.cli('new', 'Maps')
  await app.cli('import', 'Maps', name)
  await app.open('Maps')
}

async function chooseImage(app: App, row: string, buffer: Buffer) {
  const chooser = app.page.waitForEvent('filechooser')
  await app.page.getByRole('group', { name: row }).getByRole('button', { name: /…/ }).click()
  await (await chooser).setFiles({ name: 'map.png', mimeType: 'image/png', buffer })
}

async function expectQuarter(app: App, point: { x: number; y: number }, quarter: number) {
  const channels = [...(QUARTER_COLOURS[quarter] ?? []), 255]
  await expect
    .poll(() => colourAt(app.page, 'picture', point), { timeout: 60_000 })
    .toEqual(channels.map((value) => expect.closeTo(value, -1)))
}

/** Turns the wheel over a point until a pixel shows no more than this much of the map. */
async function zoomIn(app: App, point: { x: number; y: number }, resolution: number) {
  const current = async () =>
    Number((await mapOf(app.page).getAttribute('data-camera'))?.split(' ')[2])
  while ((await current()) > resolution) {
    const { x, y } = await pixelAt(app.page, point)
    await app.page.mouse.move(x, y)
    await app.page.mouse.wheel(0, -300)
  }
}

for (const [width, height] of [
  [9046, 12_050],
  [12_000, 12_000],
] as const) {
  test(`${width} × ${height} shows to all four corners, and again once the cache is cleared`, async ({
    app,
  }) => {
    test.slow()
    await openImage(app, 'huge.png', quarteredPng(width, height))
    const { page } = app
    await expect(page.getByRole('progressbar')).toBeVisible()
    await expect(page.getByRole('progressbar')).toBeHidden({ timeout: 120_000 })
    await page.getByRole('button', { name: 'Hide the legend' }).click()
    for (const quarter of [0, 1, 2, 3]) {
      const corner = { x: quarter % 2 ? width - 3 : 3, y: quarter > 1 ? height - 3 : 3 }
      await page.getByRole('button', { name: 'Fit the map' }).click()
      for (let step = 0; step < 2; step++) await page.keyboard.press('x')
      await zoomIn(app, corner, 0.7)
      await expectQuarter(app, corner, quarter)
    }

    await page.evaluate(
      () => new Promise((done) => (indexedDB.deleteDatabase('afterglow').onsuccess = done)),
    )
    await page.reload()
    await expectQuarter(app, { x: width * 0.75, y: height * 0.75 }, 3)
  })
}

test('a cast stays on its spot of the picture when a larger one is swapped in', async ({ app }) => {
  const { page } = app
  await openImage(app, 'hall.png', quarteredPng(1000, 1000))
  const [before] = (await app.records()).maps
  const place = { map: Number(before?.id), x: 250, y: 500 }
  const cast = {
    id: 50,
    at: 0,
    kind: 'cast',
    what: 'Cone',
    spellLevel: 5,
    casterLevel: 9,
    radius: 2,
    place,
  } as const
  await app.change({ label: 'Cast', patch: { put: { events: [cast] } } })
  await page.getByRole('button', { name: 'Map settings' }).click()
  await chooseImage(app, 'Your image', Buffer.from('no picture'))
  await expect(page.getByRole('alert')).toContainText('not an image')
  await chooseImage(app, 'Your image', quarteredPng(2000, 2000).subarray(0, 2000))
  await expect(page.getByRole('alert')).toContainText('cut short')
  await chooseImage(app, 'Your image', quarteredPng(2000, 2000))
  await chooseImage(app, 'Players’ image', quarteredPng(500, 500))
  await expect.poll(async () => (await app.records()).maps[0]?.playerImage).toBeDefined()

  const [after] = (await app.records()).maps
  expect(after?.image).not.toBe(before?.image)
  expect(after).toMatchObject({ ...before, image: after?.image })
  await expectQuarter(app, { x: 250, y: 490 }, 0)
  await expectQuarter(app, { x: 250, y: 510 }, 2)
  await hoverMap(page, place)
  await expect(page.getByTestId('map-hover')).toContainText('45 twinkles')
})

function drawingWith(extra: string) {
  const halves = '<path d="M0 0H200V400H0z" fill="red"/><path d="M200 0H400V400H200z" fill="lime"/>'
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400">${halves}${extra}</svg>`
}

test('a drawing stays sharp far past its own size', async ({ app }) => {
  await openImage(app, 'plan.svg', drawingWith(''))
  await zoomIn(app, { x: 200, y: 200 }, 0.15)
  await expectQuarter(app, { x: 199.7, y: 200 }, 0)
  await expectQuarter(app, { x: 200.3, y: 200 }, 1)
})

test('a drawing looks the same from its kept tiles', async ({ app }) => {
  const { page } = app
  await openImage(app, 'plan.svg', drawingWith(''))
  const keptTiles = () =>
    page.evaluate(
      () =>
        new Promise((resolve) => {
          const opening = indexedDB.open('afterglow')
          opening.onsuccess = () => {
            const count = opening.result.transaction('tiles').objectStore('tiles').count()
            count.onsuccess = () => resolve(count.result)
          }
        }),
    )
  await expectQuarter(app, { x: 100, y: 200 }, 0)
  await expect.poll(keptTiles).toBeGreaterThanOrEqual(4)
  await page.reload()
  await expectQuarter(app, { x: 190, y: 200 }, 0)
  await expectQuarter(app, { x: 210, y: 200 }, 1)
})

test('a drawing with a label in HTML, as diagram editors save it, shows', async ({ app }) => {
  const label = '<p xmlns="http://www.w3.org/1999/xhtml">Hall</p>'
  await openImage(
    app,
    'plan.svg',
    drawingWith(`<foreignObject width="90" height="40">${label}</foreignObject>`),
  )
  // Such a canvas cannot be read back, so the window's own pixels are compared.
  const shot = async (x: number) =>
    app.page.screenshot({
      clip: { ...(await pixelAt(app.page, { x, y: 200 })), width: 2, height: 2 },
    })
  await expect.poll(async () => (await shot(100)).equals(await shot(300))).toBe(false)
  await expect(app.page.getByRole('alert')).toBeHidden()
})

test('an image that is damaged or missing says so, and choosing it again mends it', async ({
  app,
}) => {
  const { page } = app
  const png = quarteredPng(800, 600)
  await openImage(app, 'hall.png', png)
  const file = join(app.folder, 'Maps', 'assets', `${(await app.records()).maps[0]?.image}`)
  await writeFile(file, png.subarray(0, png.length / 2))
  await page.reload()
  await expect(page.getByRole('alert')).toContainText('cannot be read')
  await rm(file)
  await page.getByRole('button', { name: 'Try again' }).click()
  await expect(page.getByRole('alert')).toContainText('is missing')
  await page.getByRole('button', { name: 'Choose an image…' }).click()
  await chooseImage(app, 'Your image', png)
  await expectQuarter(app, { x: 600, y: 450 }, 3)
})
