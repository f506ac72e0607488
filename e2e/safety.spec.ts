import { once } from 'node:events'
import { readFile, rm } from 'node:fs/promises'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { encode } from '@msgpack/msgpack'
import type { Transport } from '@shared/contract/wire'
import { test as base, expect } from './support'

/** Stands in for the outside world, on this computer, and counts its visitors. */
const test = base.extend<{ outside: { url: string; visits: string[] } }>({
  async outside({ app }, use) {
    const visits: string[] = []
    const server = createServer((request, response) =>
      response.end(String(visits.push(request.url ?? ''))),
    )
    await once(server.listen(0, '127.0.0.1'), 'listening')
    await expect(app.page.getByRole('heading', { name: 'Afterglow' })).toBeVisible()
    await use({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, visits })
    server.close()
  },
})

test('the page has no Node, runs no injected script and fetches nothing outside', async ({
  app,
  outside,
}) => {
  const outcome = await app.page.evaluate(async (url) => {
    const script = Object.assign(document.createElement('script'), { text: 'window.ran = true' })
    document.body.append(script)
    const fetched = await fetch(url, { mode: 'no-cors' }).then(
      () => true,
      () => false,
    )
    return { fetched, globals: ['ran', 'require', 'process'].filter((name) => name in window) }
  }, outside.url)
  expect(outcome).toEqual({ fetched: false, globals: [] })
  expect(outside.visits).toEqual([])
  await expect.poll(() => app.problems.length).toBeGreaterThanOrEqual(2)
  await app.quit()
  app.problems.length = 0
})

test('an SVG map shows, but runs nothing even when opened by itself', async ({ app, outside }) => {
  await app.call('campaign-create', { name: 'Harbour' })
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30">
    <script>document.documentElement.id = 'ran'</script><image href="${outside.url}" width="9" height="9"/></svg>`
  const { asset } = await app.call('asset-add', { bytes: Buffer.from(svg) })
  const url = new URL(`campaign-assets/${asset}`, app.page.url()).href
  const width = await app.page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src })
    await image.decode()
    return image.naturalWidth
  }, url)
  expect(width).toBe(40)

  await app.page.goto(url)
  expect(await app.page.evaluate(() => document.documentElement.id)).toBe('')
  expect(outside.visits).toEqual([])
  await app.quit()
  app.problems.length = 0
})

test('no path leads out of the pages or the images', async ({ app }) => {
  await app.call('campaign-create', { name: 'Harbour' })
  const paths = [
    'campaign-assets/..%2Fcampaign.afterglow',
    '..%2Fmain%2Fcli.js',
    'assets/..%5C..%5Cmain%5Ccli.js',
    'index.html',
  ]
  const statuses = await app.page.evaluate(
    (all) => Promise.all(all.map(async (path) => (await fetch(path)).status)),
    paths,
  )
  expect(statuses).toEqual([404, 404, 404, 200])
})

test('the window cannot leave, open others or gain permissions @electron', async ({
  app,
  outside,
}) => {
  const page = app.page.url()
  const outcome = await app.page.evaluate(async (url) => {
    location.href = url
    return {
      opened: window.open(url) !== null,
      notifications: await Notification.requestPermission(),
    }
  }, outside.url)
  expect(outcome).toEqual({ opened: false, notifications: 'denied' })
  const windows = await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows().map(({ webContents }) => webContents.getURL()),
  )
  expect(windows).toEqual([page])
  const fromMain = await app.electron.evaluate(
    ({ net }, url) => net.fetch(url).then(() => 'fetched', String),
    outside.url,
  )
  expect(fromMain).toContain('BLOCKED')
  expect(outside.visits).toEqual([])
})

test('any other window is refused, even with the preload and the page @electron', async ({
  app,
}) => {
  const opening = app.electron.waitForEvent('window')
  await app.electron.evaluate(({ BrowserWindow }, url) => {
    const preload = `${process.cwd()}/out/preload/preload.js`
    return new BrowserWindow({ webPreferences: { preload } }).loadURL(url)
  }, app.page.url())
  const reply = await (
    await opening
  ).evaluate(
    (request) => (window as unknown as { afterglow: Transport }).afterglow.send(request),
    encode({ name: 'campaign-state', input: {} }),
  )
  expect(reply).toEqual({ refusal: { message: 'Only the GM’s window may do that.' } })
  await app.quit()
  app.problems.length = 0
})

test('a fresh profile makes no network request, for spelling or anything else @electron', async ({
  app,
}) => {
  const netLog = join(app.folder, 'net-log.json')
  await app.quit()
  await rm(app.profile, { recursive: true })
  await app.start(`--log-net-log=${netLog}`)
  await app.page.getByRole('button', { name: 'New campaign' }).click()
  await app.page.getByLabel('Name').pressSequentially('Mispeled wurds ')
  await app.page.keyboard.press('Enter')
  await expect(app.page).toHaveTitle(/Mispeled/)
  await app.call('campaign-create', { name: 'Sample', sample: true })
  await expect(app.page).toHaveTitle(/Sample/)
  await app.quit()

  const [constants, ...events] = (await readFile(netLog, 'utf8')).split('\n')
  expect(constants).toContain('logEventTypes')
  expect(events.filter((event) => /"(url|host|address)":/.test(event))).toEqual([])
})
