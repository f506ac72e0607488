import { expect, test } from './support'
import { advance, fill, inspectorOf, openWithSheets, palette } from './support/table'

const PEOPLE = 'name,type,magician,caster level,map,x,y\nAda,npc,yes,9,Hall,100,100'

test.beforeEach(async ({ app }) => {
  await openWithSheets(app, PEOPLE, 'time,event,what\nDay 1 0:30,note,Bell')
  await advance(app.page, '9h')
})

test('the view follows to what is logged, but not backwards or past now', async ({ app }) => {
  const { page } = app
  await page.getByRole('button', { name: 'Go to…' }).click()
  await page.getByLabel('Duration or time').fill('Day 1 2:50')
  await page.getByRole('button', { name: 'Only look' }).click()
  for (const [spell, time] of [
    ['Fireball', '3:00'],
    ['Sleep', '2:00'],
    ['Web', '10:00'],
  ]) {
    await palette(page, `ada casts ${spell} ${time}`)
    await expect(inspectorOf(page).getByRole('heading', { level: 2 })).toContainText(`${spell}`)
    await expect(page.getByText(/Looking at/)).toContainText('03:00')
  }
})

test('the news of passing time makes room for a panel, and comes back', async ({ app }) => {
  const { page } = app
  const news = page.getByRole('region', { name: 'As time passed' })
  await news.getByRole('button', { name: /Bell/ }).click()
  await expect(inspectorOf(page).getByRole('heading', { level: 2 })).toContainText('Bell')
  await expect(news).toBeVisible()
  await page.keyboard.press('c')
  await expect(news).toBeHidden()
  await page.getByRole('button', { name: 'As time passed' }).click()
  await expect(news).toBeVisible()
  await fill(page, { 'Spell level': '2' })
  await expect(news).toBeHidden()
  await page.getByRole('button', { name: 'Close panel' }).click()
  await expect(news).toContainText('Bell')
})

test('a tooltip lies over a notification', async ({ app }) => {
  const { page } = app
  await palette(page, 'ada casts fireball')
  await page.getByRole('button', { name: /^\+Day/ }).hover()
  const layerOf = (selector: string) =>
    page.locator(selector).evaluate((element) => Number(getComputedStyle(element).zIndex))
  expect(await layerOf('#tooltips > *')).toBeGreaterThan(await layerOf('.toasts'))
})
