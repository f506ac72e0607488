import { expect, test } from './support'
import { clickMap } from './support/map'
import { advance, fill, inspectorOf, openWithSheets, palette, press } from './support/table'

const PEOPLE = `name,type,magician,caster level,map,x,y
Isolde,pc,yes,11,Manor,100,100
Odo,pc,no,,Manor,150,100`

test.beforeEach(({ app }) => openWithSheets(app, PEOPLE))

test('an edit made with a tool in hand outlasts the move', async ({ app }) => {
  const { page } = app
  await palette(page, 'odo')
  await palette(page, 'party to manor')
  await press(page, 'Edit')
  await fill(page, { Spellcraft: '7' })
  await page.keyboard.press('Tab')
  await expect.poll(async () => (await app.records()).people[1].spellcraft).toBe(7)
  await clickMap(page, { x: 200, y: 60 })
  await expect
    .poll(async () => (await app.records()).people[1])
    .toMatchObject({ spellcraft: 7, start: { x: expect.closeTo(200, -1) } })
})

test('someone deleted with a tool in hand stays deleted', async ({ app }) => {
  const { page } = app
  await palette(page, 'odo')
  await palette(page, 'party to manor')
  await page.keyboard.press('Delete')
  await expect(page.getByRole('region', { name: 'Move Isolde' })).toBeVisible()
  await clickMap(page, { x: 200, y: 60 })
  await expect
    .poll(async () => (await app.records()).people)
    .toMatchObject([{ start: { x: expect.closeTo(200, -1) } }])
})

test('a tool is put away once all that it would move is deleted', async ({ app }) => {
  const { page } = app
  await palette(page, 'odo')
  await page.keyboard.press('j')
  await expect(page.getByRole('region', { name: 'Journey of Odo' })).toBeVisible()
  await page.keyboard.press('Delete')
  await expect(page.getByRole('button', { name: 'Put the tool away' })).toBeHidden()
})

test('one time of a rite follows when the rite is moved', async ({ app }) => {
  const { page } = app
  await palette(page, 'isolde fireball every day at 9:00')
  await advance(page, 'Day 3 9:40')
  await press(page, 'Close panel')
  await press(page, /^Isolde casts Fireball/)
  await expect(inspectorOf(page)).toContainText('Day 3 09:00')
  await press(page, 'Edit')
  await fill(page, { When: 'Day 1 9:30' })
  await page.keyboard.press('Tab')
  await expect(inspectorOf(page).locator('header').first()).toContainText('Day 3 09:30')
  await press(page, 'Edit')
  await expect(page.getByTestId('reading')).toBeVisible()
})

test('the news’s Undo takes the step itself back', async ({ app }) => {
  const { page } = app
  await palette(page, 'isolde fireball every day at 9:00')
  await expect(inspectorOf(page)).toContainText('Planned for')
  await page.keyboard.press('6')
  await page
    .getByRole('region', { name: 'As time passed' })
    .getByRole('button', { name: 'Undo' })
    .click()
  await expect(page.getByRole('button', { name: /^Undo Log/ })).toBeVisible()
})

test('a party can be sent to the same map a second time', async ({ app }) => {
  const { page } = app
  await clickMap(page, { x: 100, y: 100 })
  await clickMap(page, { x: 150, y: 100 }, { holding: 'Shift' })
  await fill(page, { 'Send to a map': 'Manor' })
  await page.getByRole('button', { name: 'Put the tool away' }).click()
  await expect(page.getByLabel('Send to a map').locator(':checked')).toHaveText('Choose…')
})

test('a filter on someone who is then deleted is dropped', async ({ app }) => {
  const { page } = app
  await palette(page, 'isolde fireball')
  await palette(page, 'odo')
  await page.keyboard.press('ControlOrMeta+3')
  await page.getByLabel('Person', { exact: true }).selectOption({ label: 'Odo' })
  await press(page, 'More for this person')
  await page.getByRole('menuitem', { name: 'Delete' }).click()
  await expect(page.getByLabel('Person', { exact: true }).locator(':checked')).toHaveText('Anyone')
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([/Fireball/])
})

test('an amount that Undo put back is no longer half of anything', async ({ app }) => {
  const { page } = app
  const amount = page.getByLabel('Twinkles', { exact: true })
  await palette(page, 'isolde cone of cold 5x10 2h ago')
  await press(page, 'Absorb')
  await fill(page, { Twinkles: '3', When: '2h ago' })
  await press(page, 'Log it')
  await expect(page.getByRole('button', { name: 'Log it' })).toBeHidden()
  await fill(page, { Twinkles: 'half' })
  await page.keyboard.press('Tab')
  await page.getByRole('button', { name: /^Undo Edit/ }).click()
  await expect(amount).toHaveValue('3')
  await fill(page, { When: '1h ago' })
  await page.keyboard.press('Tab')
  await expect.poll(async () => (await app.records()).events[1].at).toBe(-3600)
  await expect(amount).toHaveValue('3')
})

test('a correction tells of the scan that it outdates, and its handout is marked', async ({
  app,
}) => {
  const { page } = app
  await palette(page, 'isolde fireball')
  await palette(page, 'odo detects 20')
  await page.keyboard.press('Enter')
  await press(page, 'Make a handout')
  const kept = page.getByRole('list', { name: 'Kept handouts' })
  await expect(kept).toContainText('What Odo sensed')
  await expect(kept).not.toContainText('Outdated')
  await palette(page, 'fireball', /casts Fireball/)
  await page.keyboard.press('Delete')
  await expect(page.getByText('That outdates a scan by Odo.')).toBeVisible()
  await palette(page, 'odo', /detects magic/)
  await press(page, /^Resolve again/)
  await page.getByRole('button', { name: 'Handouts', exact: true }).click()
  await expect(kept).toContainText('Outdated')
  await expect(page.getByText('now tells something else')).toBeVisible()
  await expect(inspectorOf(page)).toBeHidden()
})

test('Tab completes the only spell that fits, and the prep sheet lists whom it marked', async ({
  app,
}) => {
  const { page } = app
  await palette(page, 'isolde', /^Isolde/)
  await page.keyboard.press('c')
  await page.getByLabel('Spell', { exact: true }).pressSequentially('disinteg')
  await page.keyboard.press('Tab')
  await expect(page.getByLabel('Spell', { exact: true })).toHaveValue('Disintegrate')
  await fill(page, { Target: 'Odo' })
  await press(page, 'Log it')
  await press(page, /^Odo.*Feels it/)
  await expect(page.getByRole('button', { name: 'It kills them' })).toBeInViewport()
  await page.getByRole('button', { name: 'Handouts', exact: true }).click()
  await page.getByRole('button', { name: /^Prep sheet/ }).click()
  await expect(page.getByRole('row', { name: /^Odo .* Magic 24/ })).toBeVisible()
})
