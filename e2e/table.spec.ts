import { type App, expect, test } from './support'
import { clickMap } from './support/map'
import {
  advance,
  fill,
  inspectorOf,
  logOther,
  openWithSheets,
  palette,
  press,
} from './support/table'

const PEOPLE = `name,type,mp,magician,spellcraft,caster level,reaction,head count,map,x,y
Exarch,pc,6,yes,16,9,,,Manor,100,100
Mirel,pc,3,yes,9,5,,,Manor,150,100
Odo,npc,0,no,0,,Awe,,Manor,110,100
Mob,crowd,0,no,0,,,10,Manor,100,120`

const ask = async (app: App, ...args: string[]) =>
  JSON.parse(await app.cli(args[0], 'Manor', '--json', ...args.slice(1)))
const person = async (app: App, who: string) =>
  (await ask(app, 'people')).find(({ name }) => name === who)
const reading = (app: App) => app.page.getByTestId('reading')

test.beforeEach(({ app }) => openWithSheets(app, PEOPLE))

test('the form fills in a listed spell, and refuses a caster level of 0 beside the field', async ({
  app,
}) => {
  const { page } = app
  await page.keyboard.press('c')
  await fill(page, { Caster: 'Exarch' })
  await page.getByLabel('Spell', { exact: true }).pressSequentially('mage arm')
  await page.getByRole('option', { name: 'Mage Armor' }).click()
  await expect(page.getByLabel('Spell level')).toHaveValue('1')
  await expect(page.getByLabel('Lasts')).toHaveValue('9h')

  await fill(page, { 'Caster level': '0' })
  await press(page, 'Log it')
  await expect(page.getByLabel('Caster level')).toHaveAccessibleDescription(
    'Caster level must be a whole number from 1 to 100.',
  )
  expect(await ask(app, 'auras')).toEqual([])

  await fill(page, { 'Caster level': '4', Target: 'Mirel' })
  await press(page, 'Log it')
  await expect(inspectorOf(page)).toContainText('until Day 1 04:00')
  expect(await ask(app, 'auras')).toContainEqual(
    expect.objectContaining({ kind: 'active', carrier: 'Mirel', twinkles: 4, dc: 10 }),
  )
})

test('a line, a click and a key each log a casting', async ({ app }) => {
  const { page } = app
  await page.keyboard.press('ControlOrMeta+K')
  await page.keyboard.type('exarch cone of cold 45m ago')
  await expect(page.getByRole('option').filter({ hasText: 'Log:' }).first()).toContainText(
    '5 × 9 = 45 twinkles',
  )
  await page.keyboard.press('Enter')
  await expect(reading(app)).toHaveText(/22\.5\s*twinkles\s*DC\s*3\s*Faint/)

  await palette(page, 'exarch')
  await press(page, 'Cone of Cold')
  await expect(reading(app)).toContainText('45')
  await page.keyboard.press('r')
  const clouds = async () =>
    (await ask(app, 'auras')).filter(({ kind }) => kind === 'cloud').map(({ twinkles }) => twinkles)
  await expect.poll(clouds).toEqual([22.5, 45, 45])
})

test('an item is carried, given and destroyed', async ({ app }) => {
  const { page } = app
  await logOther(page, 'Magic item', {
    Item: 'Ashwood wand',
    'Its spells': '3x5 + 1x5',
    'Carried by': 'Exarch',
  })
  await expect(reading(app)).toHaveText(/20\s*twinkles\s*DC\s*5/)
  await press(page, 'Give or put down')
  await fill(page, { 'Given to': 'Mirel' })
  await press(page, 'Log it')
  await logOther(page, 'Destroy an item', {})
  await expect(reading(app)).toHaveText(/100\s*twinkles\s*DC\s*−8\s*Strong/)
  await inspectorOf(page).getByText('The working').click()
  await expect(inspectorOf(page)).toContainText('10 sparks')
  expect(await ask(app, 'auras')).toMatchObject([
    { kind: 'cloud', x: 150 },
    { kind: 'clinging', carrier: 'Mirel' },
  ])
})

test('residue is absorbed by amount and by rolls, and the pool is spent and lapses', async ({
  app,
}) => {
  const { page } = app
  await palette(page, 'exarch cone of cold')
  await press(page, 'Absorb')
  await fill(page, { Twinkles: '5' })
  await press(page, 'Log it')
  await palette(page, 'cone of cold', /Exarch casts/)
  await press(page, 'Absorb')
  await fill(page, { Until: 'It is below Moderate' })
  await expect(inspectorOf(page)).toContainText('2 rounds if every roll succeeds')
  await fill(page, { 'Dice, one for each round': '1 12 12' })
  await press(page, 'Log these rounds')
  await advance(page, '3 rounds')
  await expect(page.getByRole('region', { name: 'Pool' })).toContainText('2 sparks, 3 twinkles')

  await press(page, 'Spend')
  await fill(page, { Twinkles: '30' })
  await expect(inspectorOf(page)).toContainText('This would take only 23 of 30')
  await fill(page, { Twinkles: '3' })
  await press(page, 'Log it')
  await expect(page.getByRole('region', { name: 'Pool' })).toContainText('2 sparks')
  await advance(page, '1d')
  await expect(page.getByRole('region', { name: 'Pool' })).toBeHidden()
})

test('witnesses show their working, and the GM can overrule a roll or a condition', async ({
  app,
}) => {
  const { page } = app
  await palette(page, 'exarch cone of cold')
  const witnesses = page.getByRole('region', { name: 'Witnesses' })
  await expect(witnesses.getByRole('button', { name: /^Odo/ })).toContainText(
    'Awe of Magic · severity 20',
  )
  expect((await person(app, 'Mob')).conditions.map(({ heads }) => heads)).toEqual([3, 3, 2, 2])

  const mirel = witnesses.getByRole('button', { name: /^Mirel/ })
  await mirel.click()
  await expect(witnesses).toContainText('20 ÷ 2, rounded down, is 10')
  await fill(page, { 'Their own roll': '12' })
  await page.keyboard.press('Enter')
  await expect(mirel).toContainText('Rolls +13, gets 25: feels it')
  await mirel.click()

  await witnesses.getByRole('button', { name: /^Odo/ }).click()
  await fill(page, { Condition: 'Lust' })
  await expect
    .poll(async () => (await person(app, 'Odo')).conditions)
    .toEqual([{ name: 'Lust for Magic', hp: 20, permanent: false }])
  await page.getByRole('button', { name: 'People' }).click()
  await expect(page.getByRole('row', { name: /^Odo/ })).toContainText('Ends Day 21 00:00')
})

test('magical travel leaves a permanent condition, which is bought down', async ({ app }) => {
  const { page } = app
  await logOther(page, 'Magical travel', { Who: 'Odo' })
  await press(page, 'Buy down')
  await fill(page, { HP: '4' })
  await press(page, 'Log it')
  await expect(page.getByRole('region', { name: 'Conditions' })).toContainText(
    'Awe of Magic · severity 6',
  )
})

test('a scan shows its chances first, and is flagged when its past is edited', async ({ app }) => {
  const { page } = app
  await palette(page, 'exarch cone of cold 90m ago')
  await palette(page, 'mirel')
  await press(page, 'Detect Magic')
  await expect(page.getByRole('row', { name: /Cone of Cold/ })).toHaveText(
    /DC 12\s*Hides what clings to Exarch, Odo and Mob\s*90%\s*65%\s*40%/,
  )
  await fill(page, { Facing: 'East' })
  await expect(inspectorOf(page)).toContainText('There is nothing to find in that area.')
  await fill(page, { Facing: 'West', 'Their d20': '8' })
  await page.keyboard.press('Enter')
  await expect(page.getByTestId('aloud').last()).toContainText('Evocation')

  await palette(page, 'cone of cold', /Exarch casts/)
  await press(page, 'Edit')
  await fill(page, { When: '3h ago' })
  await page.keyboard.press('Enter')
  await press(page, 'Close panel')
  await press(page, /^Mirel detects magic/)
  await expect(page.getByTestId('aloud').last()).toContainText('Evocation')
  await press(page, 'Resolve again')
  await expect(page.getByTestId('aloud')).toHaveText(['You sense no magic here.'])
})

test('deleting a caster flags their casting, and undo brings both back', async ({ app }) => {
  const { page } = app
  await palette(page, 'exarch cone of cold')
  await expect(reading(app)).toContainText('45')
  await palette(page, 'exarch')
  await expect(
    inspectorOf(page).getByRole('heading', { name: 'Exarch', exact: true }),
  ).toBeVisible()
  await page.keyboard.press('Delete')
  await press(page, /^Someone casts Cone of Cold/)
  await expect(inspectorOf(page)).toContainText('Did nothing: someone in it has been deleted.')
  await page.keyboard.press('ControlOrMeta+Z')
  await expect(reading(app)).toContainText('45')
})

test('a note’s Markdown is shown, and its HTML stays text', async ({ app }) => {
  await logOther(app.page, 'Note or reminder', {
    Title: 'Clue',
    Note: '**Ash** <img src=x> ![a](http://127.0.0.1:9/a.png)',
  })
  const note = inspectorOf(app.page).locator('.markdown')
  await expect(note.locator('strong')).toHaveText('Ash')
  await expect(note).toContainText('<img src=x>')
  await expect(note.locator('img')).toHaveCount(0)
})

test('a half-typed event comes back when the window is reloaded', async ({ app }) => {
  const { page } = app
  await page.keyboard.press('c')
  await fill(page, { Caster: 'Mirel', 'Spell level': '7' })
  // A read waits for the writes before it, which a reload would cut off.
  await page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))
    const cache = await done(indexedDB.open('afterglow'))
    await done(cache.transaction('remembered').objectStore('remembered').count())
  })
  await page.reload()
  await expect(page.getByLabel('Spell level')).toHaveValue('7')
})

test('a player character added after a casting arrives now, and a bystander was there', async ({
  app,
}) => {
  const { page } = app
  await palette(page, 'exarch cone of cold 1h ago')
  for (const [Name, Kind] of [
    ['Bram', 'Player character'],
    ['Pell', 'Non-player character'],
  ]) {
    await palette(page, 'add a person')
    await fill(page, { Name, Kind })
    await clickMap(page, { x: 100, y: 85 })
    await press(page, 'Add')
    await expect(inspectorOf(page).getByRole('heading', { name: Name })).toBeVisible()
  }
  expect((await person(app, 'Bram')).conditions).toEqual([])
  expect((await person(app, 'Pell')).conditions).toMatchObject([{ hp: 20 }])
})
