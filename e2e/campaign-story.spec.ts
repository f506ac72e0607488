import { readFile } from 'node:fs/promises'
import { expect, test } from './support'
import { save } from './support/handouts'
import { clickMap, dragMap, mapOf } from './support/map'
import { advance, fill, importFile, inspectorOf, logOther, palette, press } from './support/table'
import { quarteredPng } from './support/png'

const CALENDAR = JSON.stringify({
  ...{ year_len: 90, n_months: 3, months: ['Sowing', 'Reaping', 'Frost'] },
  ...{ month_len: { Sowing: 30, Reaping: 30, Frost: 30 }, year: 640, first_day: 0 },
  ...{ week_len: 7, weekdays: ['Sun', 'Moon', 'Tide', 'Wind', 'Stone', 'Flame', 'Rest'] },
  ...{ n_moons: 0, moons: [], lunar_cyc: {}, lunar_shf: {}, notes: {} },
})

/** 100 ft square, at 5 pixels to the foot. */
const MANOR = JSON.stringify({
  format: 0.3,
  resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 20, y: 20 }, pixels_per_grid: 25 },
  image: quarteredPng(500, 500).toString('base64'),
})

const STUDY = { x: 300, y: 200 }
const HOUSEHOLD = {
  'Lord Harrow': { x: 260, y: 170 },
  Cook: { x: 220, y: 250 },
  Maid: { x: 380, y: 250 },
  Butler: { x: 360, y: 130 },
}
const PARTY = { Mira: '12', Sela: '8', Tam: '4', Borin: '0' }

test('a murder at the manor, from prep to the next game session', async ({ app }) => {
  test.slow()
  const { page } = app
  const inspector = inspectorOf(page)
  const dialog = page.getByRole('dialog')
  const news = page.getByRole('region', { name: 'Notifications' }).getByRole('status')
  const click = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).click()
  const titled = (name: string | RegExp) =>
    expect(inspector.getByRole('heading', { level: 2 })).toHaveText(name)

  await test.step('import a calendar, and put the manor in its town', async () => {
    await page.getByRole('button', { name: 'New campaign' }).click()
    await page.getByLabel('Name').fill('Harrow')
    await page.keyboard.press('Enter')
    await expect(page).toHaveTitle('Harrow – Afterglow')
    await importFile(app, 'calendar.json', CALENDAR)
    await click('Replace the calendar')
    await expect(dialog).toBeHidden()
    await advance(page, '2 Sowing 640 8:00')

    await click('Make a blank grid')
    await page.getByLabel('Name').fill('Town')
    await page.getByLabel('Width').fill('3000')
    await page.getByLabel('Height').fill('2000')
    await click('Make the grid')
    await expect(mapOf(page)).toBeVisible()
    await importFile(app, 'Manor.dd2vtt', MANOR)
    await expect(news).toContainText('100 × 100 ft')
    await click('Map settings')
    await fill(page, { Inside: 'Town' })
    await clickMap(page, { x: 2000, y: 800 })
    await expect(inspector.getByRole('button', { name: 'Move it to another spot' })).toBeVisible()
  })

  await test.step('add the party at the inn, and the household', async () => {
    await page.keyboard.press('p')
    for (const [Name, Spellcraft] of Object.entries(PARTY)) {
      await fill(page, { Name, Spellcraft })
      await press(page, 'Add, then another')
      await expect(inspector.getByLabel('Name')).toBeEmpty()
      await expect(news).toHaveText(new RegExp(`^Added ${Name}`))
    }
    await palette(page, 'Manor', /^Manor/)
    await fill(page, { Kind: 'Non-player character' })
    for (const [Name, place] of Object.entries(HOUSEHOLD)) {
      await fill(page, { Name })
      await clickMap(page, place)
      await press(page, 'Add, then another')
      await expect(inspector.getByLabel('Name')).toBeEmpty()
    }
    await clickMap(page, STUDY)
    await fill(page, { Name: 'Vesper', 'Caster level': '13', Spellcraft: '18' })
    await page.keyboard.press('Enter')
    await titled('Vesper')
    await expect(inspector).toBeFocused()
  })

  await test.step('the murder, the smashed wand and the cover-up, all last night', async () => {
    await palette(page, 'vesper finger of death on harrow 3 this morning')
    await expect(page.getByTestId('reading')).toHaveText(/^9\.26\s*twinkles\s*DC\s*13/)
    await expect(inspector.getByRole('button', { name: /severity 28/ })).toHaveCount(4)
    await press(page, /^Lord Harrow/)
    await press(page, 'It kills them')
    await expect(inspector.getByRole('button', { name: /severity 28/ })).toHaveCount(3)

    await palette(page, 'destroy', 'Destroy an item')
    await press(page, 'Add the item first')
    await fill(page, { Item: 'Ash wand', 'Its spells': 'fireball', 'Carried by': 'Lord Harrow' })
    await press(page, 'Log it')
    await titled('Destroy an item')
    await fill(page, { When: '3:01' })
    await expect(inspector.getByLabel('When')).toHaveAccessibleDescription(
      '2 Sowing 640 03:01 · 4h 59m ago',
    )
    await press(page, 'Log it')
    await titled('Ash wand is destroyed')
    await expect(inspector).toContainText('Clinging to Lord Harrow')

    await palette(page, 'vesper absorbs 3:05', 'Absorb residue')
    await fill(page, { Residue: 'Finger of Death, cloud (87.6)', Twinkles: '40' })
    await press(page, 'Log it')
    await titled('Vesper absorbs 40 twinkles of Finger of Death')
  })

  await test.step('the murderer flees', async () => {
    await click('Go to…')
    await page.getByLabel('Duration or time').fill('3:10')
    await click('Look at the last one, 4h 50m ago')
    await clickMap(page, STUDY, { button: 'right' })
    await page.getByRole('menuitem', { name: 'Send to Town' }).click()
    await clickMap(page, { x: 2500, y: 1400 })
    await expect(news).toHaveText(/^Moved Vesper at 2 Sowing 640 03:10/)
    await click('Back to now')
  })

  await test.step('the party arrives and rolls real dice', async () => {
    await click('Start session')
    await expect(page.getByRole('button', { name: 'End session 1' })).toBeVisible()
    await page.keyboard.press('Escape')
    await palette(page, 'Manor', /^Manor/)
    await clickMap(page, { x: 300, y: 330 }, { button: 'right' })
    await page.getByRole('menuitem', { name: 'Bring the party here' }).click()
    await expect(page.getByRole('button', { name: 'Undo Move 4 people' })).toBeVisible()
    for (const [Who, die, heard] of [
      ['Borin', '2', /no magic|nothing/i],
      ['Tam', '10', /magic here/],
      ['Sela', '11', /two auras.*magic item was destroyed/s],
      ['Mira', '17', /Necromancy.*Finger of Death/s],
    ] as const) {
      await page.keyboard.press('d')
      await fill(page, { Who, 'Their d20': die })
      await page.keyboard.press('Enter')
      await titled(`${Who} detects magic`)
      await expect(inspector.getByRole('table')).toContainText(heard)
    }
  })

  await test.step('send two handouts', async () => {
    await press(page, 'Make a handout')
    const scan = String((await save(app, 'Markdown')).bytes)
    expect(scan).toContain('Finger of Death')
    expect(scan).not.toMatch(/Vesper|\bDC\b/)

    await palette(page, 'cook')
    await press(page, 'Make their card')
    await expect(page.getByLabel('Title')).toHaveValue(/Cook/)
    const card = String((await save(app, 'Markdown')).bytes)
    expect(card).toContain('Cook')
    expect(card).not.toContain('Vesper')
  })

  await test.step('correct a mistake: the maid had left the room', async () => {
    await palette(page, 'Manor', /^Manor/)
    await click('Go to…')
    await page.getByLabel('Duration or time').fill('today 2:30')
    await click('Only look')
    await dragMap(page, HOUSEHOLD.Maid, { x: 470, y: 450 })
    await expect(news.filter({ hasText: 'Maid' })).toBeVisible()
    await expect(news.filter({ hasText: 'Maid no longer has' })).toBeVisible()
    await click('Back to now')
    await palette(page, 'finger of death', /Vesper casts/)
    await expect(inspector.getByRole('button', { name: /severity 28/ })).toHaveCount(2)
    await expect(inspector).not.toContainText('Clinging to Maid')
  })

  await test.step('end the session, and let a week of rites pass', async () => {
    await click('End session 1')
    await click('End the session')
    await expect(dialog).toBeHidden()
    await page.keyboard.press('Escape')
    await logOther(page, 'Note or reminder', { Title: 'The funeral', When: '11 Sowing 9:00' })
    await page.keyboard.press('c')
    await fill(page, { Caster: 'Vesper', Spell: 'Dark rite', 'Spell level': '6' })
    await fill(page, { When: 'tomorrow 1:00' })
    await inspector.getByText('Repeats, and more').click()
    await fill(page, { Repeats: 'At an interval' })
    await expect(inspector.getByRole('button', { name: 'Log it' })).toBeInViewport({ ratio: 1 })
    await press(page, 'Log it')
    await expect(inspector).toContainText('Planned for 3 Sowing 640 01:00')
    await advance(page, '1 week')
    await expect(page.getByRole('region', { name: 'As time passed' })).toContainText('7 times')
    await expect(inspector).toContainText('9 Sowing 640 01:00')
    await expect(page.getByTestId('reading')).toContainText('1.87')
    await expect(news.filter({ hasText: 'Logged' })).toBeHidden({ timeout: 1000 })
  })

  await test.step('prep the next from “Since last time”', async () => {
    await click('Since last time')
    const part = (name: string) => dialog.getByRole('region', { name })
    await expect(part('What happened')).toContainText(/Vesper casts Dark rite in Town\s*7 times/)
    await expect(part('Magic that ran out')).toContainText('40 twinkles lapse')
    await expect(part('Clues still to be found')).toContainText('Dark rite (Vesper): DC 25')
    await expect(part('Who has a condition')).toContainText(/Cook: .*severity 21 ?Since /)
    await expect(part('Who has a condition')).not.toContainText(/Maid|Harrow/)
    await expect(part('What is coming')).toContainText('The funeral')
    const file = await app.download(() => click('Export as Markdown'))
    expect(await readFile(file, 'utf8')).toContain('From 2 Sowing 640 08:00 to 9 Sowing 640 08:00')
  })
})
