import { type App, expect, test } from './support'
import { expectAccessible } from './support/axe'

const MURDER = 'casts Finger of Death'

test.beforeEach(async ({ app }) => {
  await app.cli('new', 'Manor', '--sample')
  await app.open('Manor')
  await app.page.getByRole('navigation').first().waitFor()
  await app.page.keyboard.press('ControlOrMeta+3')
  await expect(app.page.getByRole('region', { name: 'Auras lane' })).toContainText('Invisibility')
})

async function timeOfMurder(app: App) {
  const { put } = await app.snapshot()
  return put?.events?.find(({ note }) => note === 'The murder.')?.at as number
}

test('an event is re-timed by dragging, and Escape lets go of it', async ({ app }) => {
  const { page } = app
  const before = await timeOfMurder(app)
  const box = await page.locator('.mark', { hasText: MURDER }).boundingBox()
  const [x, y] = [(box?.x ?? 0) + 10, (box?.y ?? 0) + 10]
  async function drag(pixels: number) {
    await page.mouse.move(x, y)
    await page.mouse.down()
    await page.mouse.move(x + pixels, y, { steps: 4 })
  }
  await drag(-80)
  await page.keyboard.press('Escape')
  await page.mouse.up()
  expect(await timeOfMurder(app)).toBe(before)

  await drag(50)
  await page.mouse.up()
  await expect(page.getByText(/^Moved to/)).toBeVisible()
  const moved = (await timeOfMurder(app)) - before
  expect(moved).toBeGreaterThan(120)
  expect(moved % 300).toBe(0)

  // The absorbing now comes before the casting, which leaves nothing to spend.
  await page.getByRole('button', { name: '2 flagged' }).click()
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([
    /touches no residue/,
    /Took only 0/,
  ])
  await expectAccessible(page)
})

test('the keyboard selects and re-times, in one undo step', async ({ app }) => {
  const { page } = app
  const before = await timeOfMurder(app)
  await page.getByLabel('Words to look for').fill('murder')
  const list = page.getByRole('listbox', { name: 'Events and scans' })
  await expect(list.getByRole('option')).toHaveCount(1)
  await list.press('ArrowUp')
  await expect(page.getByRole('complementary', { name: 'Inspector' })).toContainText(MURDER)
  await page.keyboard.press('Shift+ArrowLeft')
  await page.keyboard.press('Shift+ArrowLeft')
  await expect.poll(() => timeOfMurder(app)).toBe(before - 600)
  await page.keyboard.press('ControlOrMeta+Z')
  await expect.poll(() => timeOfMurder(app)).toBe(before)
})

test('filters narrow the lanes and the list alike', async ({ app }) => {
  const { page } = app
  await expectAccessible(page)
  await page.getByLabel('Person', { exact: true }).selectOption({ label: 'Wren' })
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([/moves/, /detects magic/])
  await expect(page.getByRole('region', { name: 'Auras lane' })).not.toContainText('Invisibility')
  await page.getByLabel('Person', { exact: true }).selectOption({ label: 'Hobb' })
  await expect(page.getByRole('region', { name: 'Conditions lane' })).toContainText('Hobb: Fear')
})

test('a party’s move is one row, which is corrected, re-timed and deleted as one', async ({
  app,
}) => {
  const { page } = app
  const { people, maps } = await app.records()
  const party = people.filter(({ type }) => type === 'pc')
  const at = (await timeOfMurder(app)) + 1801
  const events = party.map(({ id: who }, index) => {
    const place = { map: maps[0]?.id as number, x: 100 + index, y: 100 }
    return { id: 9000 + index, kind: 'move' as const, at, who, place }
  })
  await app.change({ label: 'Move the party', patch: { put: { events } } })
  const moves = async () => (await app.records()).events.filter(({ id }) => id >= 9000)

  const list = page.getByRole('listbox', { name: 'Events and scans' })
  await page.getByLabel('Kind').selectOption('Move')
  await list.getByRole('option', { name: /The party moves to/ }).click()
  await expect(page.locator('.mark.chosen')).toHaveText(/The party moves to/)
  await expectAccessible(page)
  await page.keyboard.press('Shift+ArrowRight')
  await expect.poll(moves).toEqual(events.map((event) => ({ ...event, at: at + 300 })))

  const inspector = page.getByRole('complementary', { name: 'Inspector' })
  await inspector.getByLabel('The journey takes').fill('2m')
  await page.keyboard.press('Enter')
  await expect.poll(moves).toMatchObject(events.map(() => ({ takes: 120 })))
  await inspector.getByRole('button', { name: `Leave ${party[0]?.name} behind` }).click()
  await expect.poll(moves).toHaveLength(party.length - 1)
  await inspector.getByRole('button', { name: 'Take someone along' }).click()
  await page.getByRole('menuitem', { name: party[0]?.name }).click()
  await expect(inspector).toContainText('The party sets out for')
  await page.keyboard.press('ControlOrMeta+Z')
  await expect.poll(moves).toHaveLength(party.length - 1)
  await page.keyboard.press('ControlOrMeta+Z')
  await expect(inspector).toContainText('The party sets out for')
  await list.press('Delete')
  await expect.poll(moves).toEqual([])
})

test('looking years ahead shows progress until it is there', async ({ app }) => {
  const { page } = app
  const { people } = await app.records()
  const repeat = { rule: { kind: 'interval' as const, seconds: 60 } }
  const rite = { kind: 'cast' as const, what: 'Chant', spellLevel: 0, casterLevel: 1, repeat }
  const events = [{ ...rite, id: 9000, at: await timeOfMurder(app), who: people[0]?.id }]
  await app.change({ label: 'Chant', patch: { put: { events } } })

  await page.getByRole('button', { name: 'Go to…' }).click()
  await page.getByLabel('Duration or time').fill('1000d')
  await page.getByRole('button', { name: 'Only look' }).click()
  await expect(page.getByText('Working through the events')).toBeVisible()
  await expect(page.locator('.flag.looking')).toBeAttached({ timeout: 30_000 })
})

test('the clue tables answer for any place and time, and change nothing', async ({ app }) => {
  const { page } = app
  const before = await app.snapshot()
  await page.getByRole('tab', { name: 'Clues' }).click()
  await expect(page.getByRole('row', { name: /Finger of Death/ })).toHaveText([
    /until .*clinging on /,
    /found by Wren/,
  ])
  await expectAccessible(page)

  await page.getByRole('radio', { name: /If the party gets here/ }).check()
  const wand = page.getByRole('row', { name: /Blackthorn wand, destroyed/ })
  await expect(wand).toContainText('Moderate')
  await page.getByRole('button', { name: '+8h' }).click()
  await expect(wand).toContainText('DC 21')
  await expectAccessible(page)

  await page.getByRole('button', { name: 'Pick on the map' }).click()
  await expect(page.getByText('Click where the party arrives')).toBeVisible()
  await page.getByRole('main').click()
  await expect(page.getByLabel('Where they stand').locator(':checked')).toHaveText(/Picked on/)
  expect(await app.snapshot()).toEqual(before)
})

test('the murder keeps its label among the lesser events of the same minutes', async ({ app }) => {
  const murder = (await app.records()).events.find(({ note }) => note === 'The murder.')
  const events = [5, 10].map((minutes) => ({
    ...murder,
    id: 9000 + minutes,
    at: murder.at + 300 * minutes,
    what: 'Light',
    spellLevel: 0,
  }))
  await app.change({ label: 'Cantrips', patch: { put: { events } } })
  await expect(app.page.locator('.mark', { hasText: 'casts Light' })).toHaveCount(2)
  const label = app.page.locator('.mark', { hasText: MURDER }).locator('span')
  await expect.poll(async () => (await label.boundingBox())?.width).toBeGreaterThan(200)
})
