import { type App, expect, test } from './support'
import { clickMap } from './support/map'
import { advance, fill, inspectorOf, openWithSheets, palette, press } from './support/table'

const PEOPLE = `name,type,magician,caster level,reaction,map,x,y
Wren,pc,yes,5,,Manor,100,150
Serath,npc,yes,9,,Manor,100,70
Odo,npc,no,,Awe,Manor,120,70
Bone wand,object,no,,,Manor,150,150`
const SERATH = { x: 100, y: 70 }
const ODO = { x: 120, y: 70 }
const WAND = { x: 150, y: 150 }

async function choose({ page }: App, token: typeof ODO, name: string) {
  await clickMap(page, token, { button: 'right' })
  await page.getByRole('menuitem', { name, exact: true }).click()
}
const field = ({ page }: App, label: string) => inspectorOf(page).getByLabel(label, { exact: true })
const chosen = (app: App, label: string) => field(app, label).locator('option:checked')

test.beforeEach(({ app }) => openWithSheets(app, PEOPLE))

test('a click on a token casts on them, unless the target came from the list', async ({ app }) => {
  await choose(app, SERATH, 'Cast here')
  await expect(chosen(app, 'Caster')).toHaveText('Serath')
  await clickMap(app.page, ODO)
  await expect(chosen(app, 'Target')).toHaveText('Odo')
  await clickMap(app.page, { x: 200, y: 70 })
  await expect(chosen(app, 'Target')).toHaveText('None')
  await fill(app.page, { Target: 'Wren' })
  await clickMap(app.page, ODO)
  await expect(field(app, 'Where')).toContainText('120 ft')
  await expect(chosen(app, 'Target')).toHaveText('Wren')
})

test('an object is what is scanned and what is smashed', async ({ app }) => {
  const { page } = app
  await choose(app, WAND, 'Detect Magic on Bone wand')
  await expect(chosen(app, 'Who')).toHaveText('Wren')
  await expect(chosen(app, 'Facing')).toHaveText('East')
  await press(page, 'Close panel')

  await choose(app, WAND, 'Log for Bone wand…')
  await page.getByRole('dialog').getByRole('button', { name: 'Destroy an item' }).click()
  await expect(chosen(app, 'Destroyed by')).toHaveText('Unknown')
  await press(page, 'Add the item first')
  await fill(page, { 'Its spells': 'Web' })
  await press(page, 'Log it')
  await expect(chosen(app, 'Destroyed by')).toHaveText('Unknown')
  await press(page, 'Log it')
  await expect
    .poll(async () => (await app.records()).events)
    .toMatchObject([
      { kind: 'item', what: 'Bone wand', place: WAND },
      { kind: 'destroy', what: 'Bone wand' },
    ])
})

test('a rite that would start in the past offers its next time', async ({ app }) => {
  const { page } = app
  await advance(page, '9h')
  await choose(app, SERATH, 'Cast here')
  await fill(page, { When: 'midnight' })
  await page.getByText('Repeats, and more').click()
  await fill(page, { Repeats: 'At an interval' })
  await expect(inspectorOf(page)).toContainText('It starts 9h ago')
  await press(page, 'Start on Day 2 00:00')
  await expect(field(app, 'When')).toHaveValue('Day 2 00:00')
  await expect(inspectorOf(page)).not.toContainText('changes the past')
})

test('a move logged in the past says whose condition it changed', async ({ app }) => {
  const { page } = app
  await advance(page, '9h')
  await choose(app, SERATH, 'Cast here')
  await fill(page, { Spell: 'Hex', 'Spell level': '2', When: '8:00' })
  await press(page, 'Log it')
  await expect(inspectorOf(page)).toContainText('Awe')
  await choose(app, ODO, 'Log for Odo…')
  await page.getByRole('dialog').getByRole('button', { name: 'Move', exact: true }).click()
  await fill(page, { When: '7:00' })
  await clickMap(page, { x: 280, y: 120 })
  await press(page, 'Log it')
  await expect(page.getByText('Odo no longer has Awe of Magic.')).toBeVisible()
})

test('the dead are offered to act only while they lived, and can still be acted on', async ({
  app,
}) => {
  const { page } = app
  const offered = (label: string) => field(app, label).locator('option')
  await advance(page, '9h')
  await palette(page, 'serath dies 8:00')
  await expect(inspectorOf(page)).toContainText('Dead since')
  await page.keyboard.press('d')
  await expect(chosen(app, 'Facing')).toHaveText('North')
  await expect(offered('Who')).toHaveText(['Choose…', 'Wren', 'Odo'])
  await press(page, 'Close panel')

  await choose(app, SERATH, 'Log for Serath…')
  await page.getByRole('dialog').getByRole('button', { name: 'Move', exact: true }).click()
  await expect(chosen(app, 'Who')).toHaveText('Serath')
  await press(page, 'Close panel')

  await clickMap(page, SERATH)
  await page.keyboard.press('c')
  await expect(chosen(app, 'Target')).toHaveText('Serath')
  await expect(offered('Caster')).toHaveText(['Unknown', 'Wren', 'Odo', 'Bone wand'])
  await fill(page, { When: '7:00', Spell: 'Hex', Caster: 'Serath' })
  await fill(page, { When: '8:30', Spell: 'Hex' })
  await expect(chosen(app, 'Caster')).toHaveText('Serath')
})
