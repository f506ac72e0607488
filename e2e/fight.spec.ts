import { expect, test } from './support'
import { advance, fill, inspectorOf, openWithSheets, palette, press } from './support/table'

const PEOPLE = `name,type,magician,caster level,spellcraft,map,x,y
Mirel,pc,yes,9,12,Tower,100,100
Brand,pc,no,,0,Tower,105,100`
const EVENTS = `time,event,who,what,spells,school,amount,map,x,y,takes
Day 1 0:00,item,Brand,Wand of Web,2x3 Web,Conjuration,,,,,
Day 1 0:00,magical travel,Brand,,,,,,,,
Day 1 0:10,move,Mirel,,,,,Tower,100,105,1m`

test.beforeEach(async ({ app }) => {
  await openWithSheets(app, PEOPLE, EVENTS)
  await advance(app.page, 'Day 1 1:00')
})

test('a wand changes hands by typed lines, and its deletion says what it flags', async ({
  app,
}) => {
  const { page } = app
  const news = page.getByRole('region', { name: 'Notifications' })
  await palette(page, 'brand')
  await press(page, 'Log')
  await page.getByRole('menuitem', { name: 'Give or put down' }).click()
  await expect(page.getByLabel('Given to').locator(':checked')).toHaveText('Nobody')
  await fill(page, { 'Given to': 'Brand' })
  await expect(inspectorOf(page)).toContainText('Brand has it already.')
  for (const [line, logged] of [
    ['brand gives the wand to mirel', 'Wand of Web passes to Mirel'],
    ['mirel drops the wand', 'Wand of Web is put down'],
    ['brand takes the wand', 'Wand of Web passes to Brand'],
  ] as const) {
    await palette(page, line)
    await press(page, 'Log it')
    await expect(news).toContainText(logged)
  }

  await palette(page, 'brand carries wand')
  await press(page, 'Edit')
  await fill(page, { 'Its spells': 'Fireball' })
  await page.keyboard.press('Tab')
  await expect
    .poll(async () => (await app.records()).events[0])
    .toMatchObject({ school: 'Evocation' })
  await press(page, 'More for this event')
  await page.getByRole('menuitem', { name: 'Delete' }).click()
  await expect(news).toContainText('3 more events are now flagged in the timeline.')

  await app.cli('new', 'Other')
  await page.getByRole('button', { name: 'Undo' }).last().hover()
  await app.open('Other')
  await expect(page).toHaveTitle(/Other/)
  expect(await news.getByRole('button', { name: 'Undo' }).count()).toBe(0)
})

test('a spell counts its rounds, and what it leaves is told from its casting', async ({ app }) => {
  const { page } = app
  const inspector = inspectorOf(page)
  await palette(page, 'mirel haste on brand')
  await expect(inspector).toContainText('for 9 rounds, until Day 1 01:00:54')
  await advance(page, '2 rounds')
  await palette(page, 'brand')
  await expect(inspector).toContainText('7 rounds left')
  await palette(page, 'mirel dismisses haste')
  await press(page, 'Log it')
  await expect(page.getByText('Logged: Haste ends')).toBeVisible()
  await palette(page, 'brand')
  await expect(
    inspector.getByRole('button', { name: /^Haste/ }).filter({ hasText: 'DC' }),
  ).toHaveText([/Ended, left on Brand/, /Clinging to Brand/])

  await palette(page, 'mirel haste on mirel')
  await expect(inspector).toContainText('for 9 rounds')
  await advance(page, '12 rounds')
  await expect(page.getByRole('button', { name: /Haste on Mirel expires/ })).toContainText(
    '3 rounds ago',
  )
})

test('spending and buying down say how much there is, and take a share of it', async ({ app }) => {
  const { page } = app
  const amount = inspectorOf(page).getByPlaceholder('A number, half or all')
  await palette(page, 'mirel casts fireball')
  await palette(page, 'mirel absorbs')
  await amount.fill('8')
  await press(page, 'Log it')
  await expect(page.getByText('Logged: Mirel absorbs')).toBeVisible()
  await palette(page, 'mirel spends')
  await expect(inspectorOf(page)).toContainText('Their pool holds 8 twinkles')
  await amount.fill('half')
  await press(page, 'Log it')
  await expect(page.getByText('Logged: Mirel spends 4 twinkles')).toBeVisible()

  await palette(page, 'brand')
  await press(page, 'Buy down')
  await expect(inspectorOf(page)).toContainText('They have 10 HP to buy down')
  await amount.fill('all')
  await press(page, 'Log it')
  await expect(page.getByText('Logged: Brand buys down 10 HP')).toBeVisible()
})
