import { type App, expect, test } from './support'
import { expectAccessible } from './support/axe'
import { clickMap, mapOf } from './support/map'
import { advance, fill, inspectorOf, openWithSheets, palette, press } from './support/table'

const PEOPLE = `name,type,magician,caster level,map,x,y
Isolde Marsh,npc,yes,11,Manor,100,100
Odo,npc,no,,Manor,110,100
Pell,npc,no,,Manor,100,120`

const people = async (app: App) => JSON.parse(await app.cli('people', 'Manor', '--json'))
const title = (app: App) => inspectorOf(app.page).getByRole('heading', { level: 2 })

test('a party of four is added from the keyboard, and the next is no player', async ({ app }) => {
  const { page } = app
  await openWithSheets(app, 'time,event,what,map,x,y\nDay 1,note,Inn,Manor,5,5')
  for (const name of ['Mira', 'Sela', 'Tam', 'Borin', 'Cook']) {
    await page.keyboard.press('p')
    await expect(page.getByLabel('Name')).toBeFocused()
    if (name === 'Mira') await clickMap(page, { x: 60, y: 60 })
    await fill(page, { Name: name })
    await page.keyboard.press('Enter')
    await expect(title(app)).toHaveText(name)
  }
  const added = (await app.records()).people
  expect(added.map(({ type }) => type)).toEqual(['pc', 'pc', 'pc', 'pc', 'npc'])
  expect(added[3].start).toEqual(added[0].start)
  await expect(page.getByRole('region', { name: 'Unfinished' })).toBeHidden()
})

test.describe('at the manor', () => {
  test.beforeEach(async ({ app }) => {
    await openWithSheets(app, PEOPLE)
    await advance(app.page, 'Day 2 7:00')
  })

  test('a spell kills a witness, and the palette and the panel tell of deaths', async ({ app }) => {
    const { page } = app
    const witnesses = page.getByRole('region', { name: 'Witnesses' })
    await palette(page, 'isolde finger of death on odo last night')
    await expect(inspectorOf(page)).toContainText('Day 1 23:00')
    await press(page, /^Odo/)
    await press(page, 'It kills them')
    await expect(witnesses.getByRole('listitem')).toHaveText([/Pell/])
    await expect(inspectorOf(page)).toContainText('Clinging to Odo')

    await palette(page, 'pell dies at dawn')
    await expect(inspectorOf(page)).toContainText('Dead since Day 2 06:00')
    await expectAccessible(page)
    const corpse = { dead: true, conditions: [] }
    expect(await people(app)).toMatchObject([{}, corpse, corpse])

    await press(page, 'More for this person')
    await page.getByRole('menuitem', { name: 'Returns to life' }).click()
    await press(page, 'Log it')
    await expect(title(app)).toHaveText('Pell')
    await expect(inspectorOf(page)).not.toContainText('Dead since')
  })

  test('a move takes no time, unless the walk is asked for', async ({ app }) => {
    const { page } = app
    const takes = page.getByLabel('The journey takes')
    await palette(page, 'odo leaves')
    await clickMap(page, { x: 50, y: 100 })
    await expect(takes).toHaveValue('')
    await press(page, /^On foot/)
    await expect(takes).toHaveValue(/^(12s|2 rounds)$/)
    await press(page, 'Log it')
    await expect.poll(async () => (await app.records()).events).toMatchObject([{ takes: 12 }])
  })

  test('half of a residue is half of what is there at the time logged', async ({ app }) => {
    const { page } = app
    await palette(page, 'isolde cone of cold 5x10 2h ago')
    await palette(page, 'isolde covers up')
    await fill(page, { Twinkles: 'Half', When: '2h ago' })
    await expect(page.getByLabel('Twinkles', { exact: true })).toHaveValue('25')
    await fill(page, { Twinkles: 'all' })
    await press(page, 'Log it')
    await expect.poll(async () => (await app.records()).events[1]).toMatchObject({ amount: 50 })
  })

  test('a form set aside keeps its dice, and who is to stay untrained', async ({ app }) => {
    const { page } = app
    const trains = page.getByLabel('Make Odo a trained magician')
    await page.keyboard.press('c')
    await fill(page, { Caster: 'Odo', Spell: 'Web' })
    await trains.uncheck()
    await palette(page, 'isolde cone of cold')
    await press(page, 'Absorb')
    await fill(page, { Until: 'Nothing is left', 'Dice, one for each round': '3 17' })
    await press(page, /^Finish.*Web/)
    await expect(trains).not.toBeChecked()
    await press(page, /^Finish.*Absorb/)
    await expect(page.getByLabel('Dice, one for each round')).toHaveValue('3 17')
    await expect(page.getByLabel('Until').locator(':checked')).toHaveText('Nothing is left')
  })

  test('half-filled forms wait, through a reload, until sent or discarded', async ({ app }) => {
    const { page } = app
    const unfinished = page.getByRole('region', { name: 'Unfinished' })
    await page.keyboard.press('c')
    await fill(page, { Caster: 'Isolde Marsh', Spell: 'Dark rite', 'Spell level': '6' })
    await fill(page, { When: 'yesterday evening' })
    await expect(page.getByLabel('When')).toHaveAccessibleDescription('Day 1 20:00 · 11h ago')
    await palette(page, 'add a person')
    await fill(page, { Name: 'Nessa' })
    await page.keyboard.press('Escape')
    await expect(unfinished).toHaveText(/Nessa.*Dark rite/)
    await expectAccessible(page)

    await press(page, /^Discard New person/)
    await page.getByRole('status').getByRole('button', { name: 'Undo' }).last().click()
    await expect(unfinished).toContainText('Nessa')
    await press(page, /^Discard New person/)
    await app.snapshot()
    await page.reload()
    await press(page, /^Finish: Casting/)
    await press(page, 'Log it')
    await expect(inspectorOf(page)).toContainText('Day 1 20:00')
    await expect(title(app)).toHaveText('Isolde Marsh casts Dark rite')
    await expect(unfinished).toBeHidden()
  })

  test('a death is dated by the spell that struck them', async ({ app }) => {
    const { page } = app
    await palette(page, 'isolde finger of death on odo last night')
    await palette(page, 'odo dies')
    await press(page, 'When Finger of Death struck')
    await press(page, 'Log it')
    await expect(inspectorOf(page)).toContainText('Dead since Day 1 23:00')
  })

  test('a wand that was never entered is smashed last night', async ({ app }) => {
    const { page } = app
    await palette(page, 'isolde smashes her wand of web last night')
    await press(page, 'Add the item first')
    await expect(page.getByLabel('Its spells')).toHaveValue('2x3 Web')
    await press(page, 'Log it')
    await expect(title(app)).toHaveText('Destroy an item')
    await press(page, 'Log it')
    await expect(title(app)).toHaveText('Isolde Marsh destroys Wand of Web')
    await expect(inspectorOf(page)).toContainText('Day 1 23:00')
    await expect(page.getByRole('region', { name: 'Unfinished' })).toBeHidden()
  })

  test('a correction says whose condition it changed', async ({ app }) => {
    const { page } = app
    await palette(page, 'isolde finger of death last night')
    await press(page, 'Edit')
    await fill(page, { When: 'tomorrow 9:00' })
    await page.keyboard.press('Enter')
    await expect(page.getByText(/^Odo no longer has .+ Pell no longer has/)).toBeVisible()
  })

  test('a total typed for the die is refused, with the die that makes it', async ({ app }) => {
    const { page } = app
    await palette(page, 'isolde detect magic')
    await fill(page, { Modifier: '12', 'Their d20': '29' })
    await page.keyboard.press('Enter')
    await expect(page.getByLabel('Their d20')).toHaveAccessibleDescription(/type 17/)
    expect((await app.records()).scans).toEqual([])
  })

  test('a typed line that lacks only its levels is not lost', async ({ app }) => {
    const { page } = app
    await palette(page, 'odo fireball on pell last night')
    await expect(page.getByLabel('Caster level')).toBeFocused()
    await page.keyboard.press('Escape')
    await press(page, /^Finish: Casting · Odo · Fireball/)
    await expect(page.getByLabel('When')).toHaveValue('Day 1 23:00')
  })

  test('an edit is saved when its panel is closed in the middle of it', async ({ app }) => {
    const { page } = app
    await palette(page, 'odo')
    await press(page, 'Edit')
    await page.getByLabel('Note').pressSequentially('The butler')
    await page.keyboard.press('Escape')
    await expect.poll(async () => (await app.records()).people[1].note).toBe('The butler')
  })

  test('a first casting makes a magician, unless the wand was borrowed', async ({ app }) => {
    const { page } = app
    await palette(page, 'odo fireball 3x5')
    await expect(page.getByText('Odo casts Fireball, and is now a trained magician')).toBeVisible()
    expect((await people(app))[1].conditions).toEqual([])
    await page.keyboard.press('ControlOrMeta+Z')
    await expect.poll(async () => (await app.records()).people[1].magician).toBe(false)

    await palette(page, 'odo fireball')
    await fill(page, { 'Caster level': '5' })
    await expect(inspectorOf(page).getByRole('status')).toContainText('Marks Pell.')
    await page.getByLabel('Make Odo a trained magician').uncheck()
    await expect(inspectorOf(page).getByRole('status')).toContainText('Marks Odo, Pell.')
    await press(page, 'Log it')
    await expect(title(app)).toHaveText('Odo casts Fireball')
    expect((await people(app))[1].conditions).toHaveLength(1)
  })

  test('Enter on a misspelt surname finds, and on a guess does nothing', async ({ app }) => {
    const { page } = app
    await palette(page, 'isolde fireball')
    await palette(page, 'isolde marhs')
    await expect(title(app)).toHaveText('Isolde Marsh')
    await page.keyboard.press('ControlOrMeta+K')
    await page.keyboard.type('isolde marsh 20:00')
    await expect(page.getByRole('dialog').getByRole('option').first()).toContainText('Log:')
    await page.keyboard.press('Enter')
    expect((await app.records()).events).toHaveLength(1)
    await expect(page.getByRole('dialog')).toBeVisible()
  })

  test('of two castings in one second, the chosen one is absorbed', async ({ app }) => {
    const { page } = app
    await palette(page, 'isolde fireball')
    await palette(page, 'isolde fireball')
    await palette(page, 'isolde absorbs', 'Absorb residue')
    await fill(page, { Residue: 'Fireball #2, Isolde Marsh 07:00, cloud (33)', Twinkles: '3' })
    await press(page, 'Log it')
    await expect(title(app)).toContainText('absorbs')
    const [, second, absorbing] = (await app.records()).events
    expect(absorbing).toMatchObject({ of: second.id })
  })

  test('the amount on offer follows the residue that is chosen', async ({ app }) => {
    const { page } = app
    await palette(page, 'isolde fireball')
    await palette(page, 'isolde shield')
    await palette(page, 'isolde absorbs', 'Absorb residue')
    await fill(page, { Residue: 'Fireball, cloud (33)' })
    await expect(page.getByLabel('Residue')).toHaveAccessibleDescription(/holds 33 twinkles/)
    await fill(page, { Residue: 'Shield, cloud (11)' })
    await expect(page.getByLabel('Residue')).toHaveAccessibleDescription(/holds 11 twinkles/)
  })
})

test('the palette warns of what a wait would lose, and sends the party to a map', async ({
  app,
}) => {
  const { page } = app
  await app.cli('new', 'Manor', '--sample')
  await app.open('Manor')
  await expect(inspectorOf(page)).toBeVisible()
  await page.keyboard.press('ControlOrMeta+K')
  await page.getByRole('dialog').getByRole('combobox').fill('wait a week')
  await expect(page.getByRole('dialog')).toContainText(/Loses \d+ clues? .*Blackthorn wand/)
  await page.keyboard.press('Escape')

  await page.keyboard.press('ControlOrMeta+2')
  const before = (await app.records()).events.length
  await palette(page, 'party to scima')
  await expect(page.getByText('Click where they arrive.')).toBeVisible()
  await mapOf(page).click()
  await expect.poll(async () => (await app.records()).events.length).toBe(before + 4)
})

test('a quick casting lands where the spell would: on its caster, or about its target', async ({
  app,
}) => {
  const { page } = app
  await openWithSheets(app, 'name,caster level,map,x,y\nVex,9,Hall,10,10\nOdo,,Hall,90,40')
  await palette(page, 'vex shield')
  await palette(page, 'vex fireball on odo')
  await expect(inspectorOf(page)).toContainText('Vex casts Fireball on Odo')
  const { people, events } = await app.records()
  expect(events).toMatchObject([{ target: people[0].id }, { place: { x: 90, y: 40 } }])
  await palette(page, 'vex', /^Vex(?! casts)/)
  await press(page, 'Fireball')
  await expect(page.getByLabel('Target').locator(':checked')).toHaveText('Odo')
})
