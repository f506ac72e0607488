import type { Page } from '@playwright/test'
import { type App, expect, test } from './support'
import { fill, inspectorOf, openWithSheets, palette, press } from './support/table'

const PEOPLE = `name,type,magician,caster level,map,x,y
Isolde,npc,yes,11,Manor,100,100
Odo,npc,no,,Manor,110,100`
const UNDO = {
  key: 'z',
  ctrlKey: process.platform !== 'darwin',
  metaKey: process.platform === 'darwin',
}

const historyOf = async (app: App) => (await app.call('campaign-state', {}))?.history
const news = (page: Page) => page.getByRole('region', { name: 'Notifications' })

/** Each comes before the last has been saved, as it does on a slow disk. */
function pressAtOnce(page: Page, ...keys: KeyboardEventInit[]) {
  return page.evaluate(async (all) => {
    for (const key of all) {
      document.activeElement?.dispatchEvent(new KeyboardEvent('keydown', { ...key, bubbles: true }))
      for (let turn = 0; turn < 50; turn++) await Promise.resolve()
    }
  }, keys)
}

test.beforeEach(({ app }) => openWithSheets(app, PEOPLE))

test('Undo takes back the key just before it', async ({ app }) => {
  await pressAtOnce(app.page, { key: '4' }, { key: '2' }, UNDO)
  await expect(news(app.page)).toContainText('Undone')
  await expect.poll(async () => (await app.snapshot()).set?.clock?.now).toBe(3600)
})

test('the second of two Undos names its own step', async ({ app }) => {
  for (const spell of ['Fireball', 'Shield']) {
    await palette(app.page, `isolde ${spell}`)
    await expect(news(app.page)).toContainText(spell)
  }
  await pressAtOnce(app.page, UNDO, UNDO)
  await expect(news(app.page)).toContainText('Undone: Log “Isolde casts Fireball”')
})

test('a casting repeated right after a step is logged at the new time', async ({ app }) => {
  await palette(app.page, 'isolde fireball')
  await expect(news(app.page)).toContainText('Logged')
  await pressAtOnce(app.page, { key: '1' }, { key: 'r' })
  await expect.poll(async () => (await app.records()).events).toMatchObject([{ at: 0 }, { at: 6 }])
})

test('a token nudged right after a step moves at the new time', async ({ app }) => {
  await palette(app.page, 'isolde fireball')
  await expect(news(app.page)).toContainText('Logged')
  await app.page.keyboard.press('k')
  await pressAtOnce(app.page, { key: '1' }, { key: 'ArrowUp', shiftKey: true })
  await expect
    .poll(async () => (await app.records()).events[1])
    .toMatchObject({ kind: 'move', at: 6 })
})

test('a box ticked and unticked at once ends unticked', async ({ app }) => {
  const { page } = app
  await palette(page, 'odo')
  await press(page, 'Edit')
  const box = page.getByLabel('Inured to magic')
  await box.evaluate(async (element: HTMLElement) => {
    element.click()
    for (let turn = 0; turn < 50; turn++) await Promise.resolve()
    element.click()
  })
  await page.getByRole('button', { name: 'Undo Edit Odo' }).waitFor()
  await expect.poll(async () => (await app.records()).people[1].inured).toBe(false)
  await expect(box).not.toBeChecked()
})

test('an edit that ends in Enter is one undo step', async ({ app }) => {
  const { page } = app
  await palette(page, 'odo')
  await press(page, 'Edit')
  await fill(page, { Name: 'Otto' })
  await page.keyboard.press('Enter')
  await expect(inspectorOf(page).getByRole('heading', { name: 'Otto' })).toBeVisible()
  await page.getByRole('button', { name: 'Undo Edit Otto' }).click()
  await expect(inspectorOf(page).getByRole('heading', { name: 'Odo' })).toBeVisible()
  expect((await historyOf(app))?.undo).toMatch(/^Import/)
})

test('Delete pressed twice is one undo step', async ({ app }) => {
  const { page } = app
  await palette(page, 'odo')
  await expect(inspectorOf(page).getByRole('heading', { name: 'Odo' })).toBeVisible()
  await pressAtOnce(page, { key: 'Delete' }, { key: 'Delete' }, UNDO)
  await expect(news(page)).toContainText('Undone')
  expect((await app.records()).people).toHaveLength(2)
})

test('Undo right after a handout’s look is chosen takes back only that', async ({ app }) => {
  const { page } = app
  await palette(page, 'isolde fireball')
  await press(page, /^Odo/)
  await press(page, 'Make their card')
  await page.getByLabel('Title').waitFor()
  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(60_000)
  await page.getByRole('radio', { name: 'Ink-saving grey' }).press('Space')
  await page.keyboard.press('ControlOrMeta+Z')
  await expect(news(page)).toContainText('Undone')
  expect(await historyOf(app)).toEqual({ undo: 'Make a witness card', redo: 'Edit a handout' })
})
