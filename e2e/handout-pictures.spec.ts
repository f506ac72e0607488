import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { type App, expect, test } from './support'
import { CRYPT, makeHandout, openCrypt, paint, put, recordScan, save } from './support/handouts'

const PICTURES = /data:image\/[^"]+/g
const picturesOf = async (app: App) => String((await save(app, 'HTML')).bytes).match(PICTURES) ?? []

/** The share of the one picture in the saved file that is pure red, green or blue. */
async function coloursOf(app: App) {
  const pictures = await picturesOf(app)
  expect(pictures).toHaveLength(1)
  return app.page.evaluate(async (url) => {
    const bitmap = await createImageBitmap(await (await fetch(url)).blob())
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d')
    context?.drawImage(bitmap, 0, 0)
    const data = context?.getImageData(0, 0, bitmap.width, bitmap.height).data ?? []
    const share = (channel: number) => {
      let count = 0
      for (let at = 0; at < data.length; at += 4) {
        const other = (step: number) => data[at + ((channel + step) % 3)] ?? 0
        if (other(0) > Math.max(other(1), other(2)) + 100) count++
      }
      return count / (data.length / 4)
    }
    return { red: share(0), green: share(1), blue: share(2) }
  }, pictures[0] as string)
}

const GREEN_DISC = { red: 0, green: expect.closeTo(Math.PI / 4, 1), blue: 0 }
const COLOURS = { inside: '#0f0', outside: '#f00' }

test('no pixel from outside the scan is in the file, at any zoom or display scale', async ({
  app,
}) => {
  await openCrypt(app)
  await recordScan(app)
  const size = { width: 4000, height: 4000 }
  await put(app, { maps: [{ ...CRYPT, image: await paint(app, { ...size, ...COLOURS }) }] })
  await makeHandout(app.page)
  await expect(app.page.getByText('Your own map picture goes out')).toBeVisible()
  expect(await coloursOf(app)).toEqual(GREEN_DISC)
  const first = [(await save(app, 'HTML')).bytes, (await save(app, 'PNG')).bytes]

  const image = await paint(app, { ...size, ...COLOURS, outside: '#00f' })
  await put(app, { maps: [{ ...CRYPT, image }] })
  const devtools = await app.page.context().newCDPSession(app.page)
  const display = { width: 1500, height: 900, deviceScaleFactor: 1.75, mobile: false }
  await devtools.send('Emulation.setDeviceMetricsOverride', display)
  await makeHandout(app.page)
  expect((await save(app, 'HTML')).bytes.equals(first[0] as Buffer)).toBe(true)
  expect((await save(app, 'PNG')).bytes.equals(first[1] as Buffer)).toBe(true)
})

test('a very large image is cropped, to a quarter for a scan that faced one way', async ({
  app,
}) => {
  await openCrypt(app)
  await recordScan(app, { facing: 120 })
  const image = await paint(app, { width: 12_000, height: 12_000, ...COLOURS })
  await put(app, { maps: [{ ...CRYPT, image }] })
  await makeHandout(app.page)
  expect(await coloursOf(app)).toEqual({ ...GREEN_DISC, green: expect.closeTo(Math.PI / 16, 1) })
})

test('an SVG goes out as pixels, the players’ version first, and none if it is missing', async ({
  app,
}) => {
  await openCrypt(app)
  await recordScan(app)
  const drawing = async (colour: string) => {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400"><rect width="400" height="400" fill="red"/><circle cx="70" cy="70" r="60" fill="${colour}"/><foreignObject x="300" width="90" height="90"><p xmlns="http://www.w3.org/1999/xhtml">Secret door</p></foreignObject></svg>`
    return (await app.call('asset-add', { bytes: Buffer.from(svg) })).asset
  }
  const playerImage = await drawing('#0f0')
  await put(app, { maps: [{ ...CRYPT, image: await drawing('#00f'), playerImage }] })
  const { page } = app
  const choice = page.getByRole('combobox', { name: 'Map', exact: true })
  await makeHandout(page)
  await expect(page.getByText('The players’ picture goes out')).toBeVisible()
  expect(await coloursOf(app)).toEqual(GREEN_DISC)
  expect((await picturesOf(app))[0]).toMatch(/^data:image\/jpeg/)

  await choice.selectOption({ label: 'Your own picture' })
  await expect(page.getByText('Your own map picture goes out')).toBeVisible()
  expect(await coloursOf(app)).toEqual({ red: 0, green: 0, blue: GREEN_DISC.green })

  await rm(join((await app.call('campaign-state', {}))?.folder ?? '', 'assets', playerImage))
  await choice.selectOption({ label: 'The players’ picture' })
  await expect(page.getByText('A map picture is missing')).toBeVisible()
  expect(await picturesOf(app)).toEqual([])

  await choice.selectOption({ label: 'No map' })
  await expect(page.getByRole('img', { name: 'The scanned area' })).toHaveCount(0)
})
