import { fantasyExport } from '@shared/calendar/import/exports.fixture'
import { blankMap } from '@shared/campaign/map'
import { expect, test } from './support'
import { clickMap, dragMap } from './support/map'
import {
  advance,
  fill,
  importFile,
  inspectorOf,
  openWithSheets,
  palette,
  press,
} from './support/table'

const PEOPLE = `name,type,magician,caster level,map,x,y
Wren,pc,yes,5,Manor,100,150
Serath,npc,yes,9,Manor,100,70
Odo,npc,no,,Manor,120,70
Bone wand,object,no,,Manor,150,150`

test.beforeEach(({ app }) => openWithSheets(app, PEOPLE))

test('a calendar comes without its notes, or with them', async ({ app }) => {
  const { page } = app
  const file = JSON.stringify(fantasyExport({}, {}, [{ name: 'Fair', data: { date: [5, 2, 7] } }]))
  await importFile(app, 'calendar.json', file)
  await page.getByLabel('Leave out its notes').check()
  await expect(page.getByText('Left out: 1 note.')).toBeVisible()
  await page.getByRole('button', { name: 'Replace the calendar', exact: true }).click()
  await expect(page.getByText('Replaced the calendar.')).toBeVisible()
  expect((await app.records()).events).toEqual([])
  await importFile(app, 'calendar.json', file)
  await page.getByRole('button', { name: 'Replace the calendar and add 1 note' }).click()
  await expect(page.getByText('Replaced the calendar and added 1 note.')).toBeVisible()
  await page.getByText('Since last time', { exact: true }).click()
  await expect(page.getByRole('heading', { name: /^What is coming, up to \d/ })).toBeVisible()
})

test('a move’s panel follows as it gains and loses company', async ({ app }) => {
  const { page } = app
  const title = inspectorOf(page).getByRole('heading', { level: 2 })
  await palette(page, 'wren casts light')
  await expect(title).toHaveText(/casts Light/)
  await advance(page, '1h')
  await dragMap(page, { x: 120, y: 70 }, { x: 250, y: 30 })
  await expect.poll(async () => (await app.records()).events).toHaveLength(2)
  await page.keyboard.press('Escape')
  await press(page, /^Odo moves/)
  await press(page, 'Take someone along')
  await page.getByRole('menuitem', { name: 'Serath' }).click()
  await expect(title).toHaveText(/^Odo and Serath move/)
  await press(page, 'Leave Odo behind')
  await expect(title).toHaveText(/^Serath moves/)
  await expect(page.getByRole('button', { name: 'Take someone along' })).toBeVisible()
  await page.keyboard.press('ControlOrMeta+Z')
  await expect(title).toHaveText(/^Odo and Serath move/)
  await press(page, 'Serath')
  await expect(title).toHaveText(/^Serath moves/)
  await press(page, 'Done')
  await expect(title).toHaveText('Manor')
})

test('Done keeps what was typed, and stays on what cannot be saved', async ({ app }) => {
  const { page } = app
  await clickMap(page, { x: 120, y: 70 })
  await press(page, 'Edit')
  await fill(page, { Name: '' })
  await press(page, 'Done')
  await expect(page.getByLabel('Name', { exact: true })).toBeFocused()
  await fill(page, { Name: 'Otto' })
  await press(page, 'Done')
  await expect(page.getByRole('button', { name: 'Done' })).toBeHidden()
  await expect(inspectorOf(page).getByRole('heading', { name: 'Otto' })).toBeVisible()
})

test('a past casting’s preview says what will be left of it once it is logged', async ({ app }) => {
  const { page } = app
  await advance(page, '30h')
  await press(page, 'Log a casting')
  await fill(page, { Caster: 'Serath', Spell: 'Fireball', When: 'Day 1 1:00' })
  const preview = inspectorOf(page).getByRole('status')
  await expect(preview).toContainText('Nothing is left of it now.')
  await fill(page, { When: 'Day 2 5:00' })
  await expect(preview).toContainText('Left now')
  const [, twinkles, dc] =
    /Left now: (\S+) twinkles, DC (\S+)\./.exec(await preview.innerText()) ?? []
  await press(page, 'Log it')
  await expect(page.getByTestId('reading')).toHaveText(
    new RegExp(`^${twinkles}\\s*twinkles\\s*DC\\s*${dc}`),
  )
  await press(page, 'Edit')
  await press(page, 'Done')
  await expect(page.getByTestId('reading')).toBeVisible()
})

test('an object is destroyed as a magic item, and leaves no token', async ({ app }) => {
  const { page } = app
  await palette(page, 'destroy', 'Destroy an item')
  await expect(page.getByLabel('Item', { exact: true }).locator('option:checked')).toHaveText(
    'Bone wand (an object)',
  )
  await press(page, 'Add the item first')
  await fill(page, { Item: 'Wand of Web' })
  await press(page, 'Log it')
  await expect(inspectorOf(page).getByRole('heading', { name: 'Destroy an item' })).toBeVisible()
  await press(page, 'Log it')
  await expect(inspectorOf(page)).toContainText('Wand of Web is destroyed')
  expect((await app.records()).people.map(({ name }) => name)).toEqual(['Wren', 'Serath', 'Odo'])
})

test('an object that events name stays, and carries its item', async ({ app }) => {
  const { page } = app
  await palette(page, 'wren casts light on bone wand')
  await expect(inspectorOf(page)).toContainText('Wren casts Light on Bone wand')
  await clickMap(page, { x: 150, y: 150 })
  await press(page, 'Make it a magic item')
  await fill(page, { 'Its spells': 'Web' })
  await press(page, 'Log it')
  await expect(inspectorOf(page)).toContainText('Bone wand carries Bone wand')
  expect((await app.records()).people).toHaveLength(4)
})

test('a new object can be a magic item instead', async ({ app }) => {
  const { page } = app
  await press(page, 'Add a person')
  await fill(page, { Name: 'Wand of Web', Kind: 'Object' })
  await press(page, 'Add it as a magic item instead')
  await press(page, 'Log it')
  await expect(inspectorOf(page)).toContainText('Wand of Web lies here')
  await expect(page.getByRole('region', { name: 'Unfinished' })).toBeHidden()
  expect((await app.records()).people).toHaveLength(4)
})

test('absorbing asks for the absorber first', async ({ app }) => {
  await palette(app.page, 'absorb', 'Absorb residue')
  await expect(inspectorOf(app.page)).toContainText('Choose the absorber first.')
  await fill(app.page, { Absorber: 'Wren' })
  await expect(inspectorOf(app.page)).toContainText('Move them into it first.')
})

test('rows and panels say where', async ({ app }) => {
  const { page } = app
  await app.change({ label: 'Map', patch: { put: { maps: [blankMap(900, 'Town')] } } })
  await palette(page, 'serath casts fireball')
  await expect(inspectorOf(page)).toContainText('Day 1 00:00, in Manor')
  await dragMap(page, { x: 120, y: 70 }, { x: 250, y: 30 })
  await dragMap(page, { x: 100, y: 150 }, { x: 160, y: 160 })
  await page.keyboard.press('Escape')
  await expect(inspectorOf(page).getByRole('button', { name: /just now/ })).toContainText([
    'Wren moves to Bone wand in Manor',
    'Odo moves to the north-east of Manor',
    'Serath casts Fireball in Manor',
  ])
})
