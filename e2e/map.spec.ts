import type { GameEvent } from '@shared/campaign/event'
import { blankMap } from '@shared/campaign/map'
import { newPerson } from '@shared/campaign/person'
import { BAND_COLOURS } from '@shared/rules/band-colours'
import { type App, expect, test } from './support'
import { expectAccessible } from './support/axe'
import { clickMap, colourAt, dragMap, hoverMap, mapOf, openWith } from './support/map'
import { advance, inspectorOf } from './support/table'

const at = (x: number, y: number, map = 1) => ({ map, x, y })
const near = (x: number, y: number, map = 1) => ({
  map,
  x: expect.closeTo(x, -0.3),
  y: expect.closeTo(y, -0.3),
})
const cast = (id: number, what: string, casterLevel: number, place: object) =>
  ({ id, at: 0, kind: 'cast', what, spellLevel: 5, casterLevel, place }) as GameEvent

const HALL = blankMap(1, 'Hall')
const PEOPLE = [
  newPerson(2, 'Exarch', { type: 'pc', spellcraft: 4, start: at(200, 150) }),
  newPerson(3, 'Wren', { type: 'pc', start: at(230, 150) }),
]
const wandOf = (id: number, who: number) =>
  ({
    id,
    at: 0,
    kind: 'item',
    who,
    what: 'Wand',
    spells: [{ spellLevel: 1, casterLevel: 1 }],
  }) as GameEvent
const PARTY = { maps: [HALL], people: PEOPLE, events: [wandOf(10, 2), wandOf(11, 3)] }

const movesOf = async (app: App) =>
  (await app.records()).events.filter(({ kind }) => kind === 'move')
const titleOf = (app: App) => inspectorOf(app.page).getByRole('heading', { level: 2 })

/** The band whose colour is nearest to the overlay's at a point. */
async function bandAt(app: App, point: { x: number; y: number }) {
  const colour = await colourAt(app.page, 'residue', point)
  const gap = (hex: string) =>
    Math.hypot(
      ...[0, 1, 2].map((i) => parseInt(hex.slice(1 + 2 * i, 3 + 2 * i), 16) - Number(colour[i])),
    )
  const [[band] = []] = Object.entries(BAND_COLOURS).sort(([, a], [, b]) => gap(a) - gap(b))
  return colour[3] ? band : undefined
}

test('the hover card agrees with the colour, and clicks go through the auras', async ({ app }) => {
  const { page } = app
  const events = [
    cast(10, 'Cone of Cold', 9, at(160, 80)),
    cast(11, 'Wall of Force', 10, at(190, 80)),
  ]
  await openWith(app, { maps: [HALL], people: PEOPLE, events })
  const card = page.getByTestId('map-hover')
  await hoverMap(page, { x: 140, y: 80 })
  await expect(card).toContainText(/Moderate\s*45 twinkles\s*DC −2/)
  expect(await bandAt(app, { x: 140, y: 80 })).toBe('Moderate')
  await hoverMap(page, { x: 175, y: 80 })
  await expect(card).toContainText(/Strong\s*95 twinkles.*Wall of Force.*Cone of Cold/)
  expect(await bandAt(app, { x: 175, y: 80 })).toBe('Strong')
  expect(await bandAt(app, { x: 125, y: 80 })).toBeUndefined()

  for (const name of ['Wall of Force', 'Cone of Cold', 'Wall of Force']) {
    await clickMap(page, { x: 175, y: 80 })
    await expect(titleOf(app)).toContainText(name)
  }

  await advance(page, '90m')
  await hoverMap(page, { x: 140, y: 80 })
  await expect(card).toContainText(/Faint\s*11.25 twinkles\s*DC 12/)
  expect(await bandAt(app, { x: 140, y: 80 })).toBe('Faint')
  await page.keyboard.press('o')
  await expect(page.getByRole('region', { name: 'Legend' })).toContainText('Evocation')
  await page.keyboard.press('o')
  await expect(card).toContainText('Exarch notices it: 65%')
})

test('tokens are dragged alone or together, and each drag is one undo step', async ({ app }) => {
  const { page } = app
  await openWith(app, PARTY)
  await dragMap(page, at(200, 150), at(180, 100))
  await expect.poll(() => movesOf(app)).toMatchObject([{ who: 2, place: near(180, 100) }])
  await page.keyboard.press('g')
  await dragMap(page, at(180, 100), at(201, 121))
  await expect.poll(() => movesOf(app)).toMatchObject([{ who: 2, place: at(202.5, 122.5) }])

  await dragMap(page, at(180, 105), at(250, 170), 'Shift')
  await expect(titleOf(app)).toHaveText('2 people')
  await dragMap(page, at(202.5, 122.5), at(203.5, 63.5))
  await expect
    .poll(() => movesOf(app))
    .toMatchObject([{ place: at(202.5, 62.5) }, { place: at(232.5, 92.5) }])
  await page.keyboard.press('ControlOrMeta+Z')
  await expect.poll(() => movesOf(app)).toMatchObject([{ place: at(202.5, 122.5) }])
  await clickMap(page, at(230, 150), { holding: 'Shift' })
  await expect(titleOf(app)).toHaveText('Exarch')
})

test('two tokens on one spot can each be picked', async ({ app }) => {
  const people = PEOPLE.map((person) => ({ ...person, start: at(150, 100) }))
  await openWith(app, { maps: [HALL], people })
  await clickMap(app.page, at(150, 94))
  await expect(titleOf(app)).toHaveText('Exarch')
  await clickMap(app.page, at(150, 106))
  await expect(titleOf(app)).toHaveText('Wren')
})

test('a journey is drawn, timed and walked', async ({ app }) => {
  const { page } = app
  await openWith(app, PARTY)
  await clickMap(page, at(200, 150), { button: 'right' })
  await page.getByRole('menuitem', { name: 'Journey of Exarch…' }).click()
  await clickMap(page, at(200, 60))
  await clickMap(page, at(260, 60))
  await page.getByLabel('Speed', { exact: true }).fill('0')
  await page.getByRole('button', { name: 'Set out' }).click()
  await expect(page.getByRole('alert')).toHaveText('Enter a speed above 0.')
  await page.getByLabel('Speed', { exact: true }).fill('30')
  await page.keyboard.press('Enter')
  await expect
    .poll(() => movesOf(app))
    .toMatchObject([{ who: 2, via: [near(200, 60)], place: near(260, 60), takes: 30 }])
  await advance(page, '2 rounds')
  await hoverMap(page, at(200, 90))
  await expect(page.getByTestId('map-hover').locator('strong').first()).toHaveText('Exarch')

  await clickMap(page, at(230, 150))
  await page.keyboard.press('j')
  await clickMap(page, at(230, 100))
  await page.getByText('By arrival').click()
  await page.getByLabel('Arrives').fill('in 10m')
  await page.keyboard.press('Enter')
  await expect.poll(async () => (await movesOf(app))[1]).toMatchObject({ who: 3, takes: 600 })
})

test('the keyboard alone picks, moves, measures and asks what can be done', async ({ app }) => {
  const { page } = app
  await openWith(app, PARTY)
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key)
  }
  await hoverMap(page, at(150, 100))
  await press('k', 'k')
  await expect(titleOf(app)).toHaveText('Wren')
  await press('Shift+ArrowUp', 'Shift+ArrowUp', 'Shift+ArrowLeft')
  await expect.poll(() => movesOf(app)).toMatchObject([{ who: 3, place: at(225, 140) }])

  await press('m', 'k', 'Enter', 'k', 'Enter')
  await expect(page.getByRole('region', { name: 'Ruler' })).toContainText('26.9 ft')
  await press('Escape')
  await expect(titleOf(app)).toHaveText('Wren')

  await press('ArrowUp', 'ArrowUp', 'a')
  await page.getByRole('menuitem', { name: 'Move Wren here' }).press('Enter')
  await expect.poll(async () => (await movesOf(app))[0]?.place?.y).toBeLessThan(130)
  await expect(mapOf(page)).toBeFocused()
  await press('Shift+F10')
  await page.getByRole('menuitem', { name: 'Cast here' }).press('Enter')
  await expect(inspectorOf(page).getByRole('button', { name: 'Log it' })).toBeVisible()
})

test('two clicks and a distance replace a guessed scale', async ({ app }) => {
  const { page } = app
  await openWith(app, { maps: [{ ...HALL, scaleIsGuess: true }] })
  await page.getByRole('button', { name: 'Set scale' }).click()
  await clickMap(page, at(150, 100))
  await clickMap(page, at(250, 100))
  await page.getByLabel('Unit').selectOption('km')
  await page.getByLabel('Distance').fill('25')
  await page.keyboard.press('Enter')
  await expect(page.getByTestId('map-scale')).toHaveText(/^\s*\d+ km\s*$/)
  const [map] = (await app.records()).maps
  expect(map).toEqual({ ...HALL, unit: 'km', scale: expect.closeTo(0.25, 2) })
})

test('maps are made, nested, opened, travelled between and deleted', async ({ app }) => {
  const { page } = app
  await openWith(app, { ...PARTY, events: [cast(10, 'Cone of Cold', 9, at(150, 100))] })
  const choose = async (name: string) => {
    await page.getByTitle('Switch map').click()
    await page.getByRole('menuitem', { name }).click()
  }
  await choose('New blank grid…')
  await page.getByLabel('Name').fill('hall')
  await page.getByLabel('Unit').selectOption('m')
  await expect(page.getByLabel('Width')).toHaveValue('90')
  await expect(page.getByLabel('Cell size (m)')).toHaveValue('1.5')
  await page.getByRole('button', { name: 'Make the grid' }).click()
  await expect(page.getByRole('alert')).toContainText('already called')
  await page.getByLabel('Name').fill('Town')
  await page.getByLabel('Width').fill('3000')
  await page.getByLabel('Height').fill('2000')
  await page.keyboard.press('Enter')
  await expect(page.getByTitle('Switch map')).toHaveText('Town')
  const town = Number(await mapOf(page).getAttribute('data-map'))
  await page.getByRole('button', { name: 'Map settings' }).click()
  await page.getByLabel('Plane').fill('Shadow')
  await page.keyboard.press('Tab')
  await page.getByLabel('Shape').selectOption('Hexes in rows')
  await page.getByLabel('Next to Material Plane').check()
  await expect
    .poll(async () => (await app.call('campaign-state', {}))?.snapshot)
    .toMatch(/\[\["Shadow","Material Plane"\]\].*hex-rows/)

  await choose('Hall')
  await page.getByRole('button', { name: 'Map settings' }).click()
  await page.getByLabel('Inside').selectOption('Town')
  await expect(page.getByTitle('Switch map')).toHaveText('Town')
  await clickMap(page, at(2000, 800))
  await hoverMap(page, at(2015, 800))
  await expect(page.getByTestId('map-hover')).toContainText('45 twinkles')
  await clickMap(page, at(2000, 800), { twice: true })
  await expect(page.getByRole('navigation', { name: 'Maps' })).toHaveText(/Town\s*Hall/)

  await clickMap(page, at(200, 150), { button: 'right' })
  await page.getByRole('menuitem', { name: 'Send to Town…' }).click()
  await expect(page.getByTitle('Switch map')).toHaveText('Town')
  await clickMap(page, at(1500, 1000))
  await expect.poll(() => movesOf(app)).toMatchObject([{ who: 2, place: { map: town } }])
  await expect(page.getByRole('region', { name: 'Notifications' })).toContainText('Moved ')

  await page.getByRole('button', { name: 'Map settings' }).click()
  await page.getByRole('button', { name: 'Delete this map' }).click()
  await expect(page.getByRole('navigation', { name: 'Maps' })).toHaveText('Hall')
  await page.keyboard.press('ControlOrMeta+Z')
  await expect.poll(async () => (await app.records()).maps[0]?.parent?.map).toBe(town)
})

test('the map, its tools and its panels are accessible', async ({ app }) => {
  const { page } = app
  await app.cli('new', 'Empty')
  await app.open('Empty')
  await expect(page.getByRole('button', { name: 'Make a blank grid' })).toBeVisible()
  await expectAccessible(page)
  await openWith(app, PARTY)
  await page.keyboard.press('Shift+M')
  await hoverMap(page, at(200, 150))
  await expectAccessible(page)
  await dragMap(page, at(180, 130), at(250, 170), 'Shift')
  for (const key of ['o', 'o', 'j']) await page.keyboard.press(key)
  await clickMap(page, at(250, 60))
  await clickMap(page, at(250, 80), { button: 'right' })
  await expect(page.getByRole('menu')).toBeVisible()
  await expectAccessible(page)
})

test('undoing the only map, with a tool in hand, leads back to the invitation', async ({ app }) => {
  const { page } = app
  await openWith(app, PARTY)
  await clickMap(page, at(200, 150))
  await page.keyboard.press('j')
  await clickMap(page, at(250, 60))
  await page.keyboard.press('ControlOrMeta+Z')
  await expect(page.getByRole('heading', { name: 'Drop a map here' })).toBeVisible()
  await page.keyboard.press('ControlOrMeta+Shift+Z')
  await clickMap(page, at(230, 150))
  await expect(titleOf(app)).toHaveText('Wren')
  await expect(page.getByRole('alert')).toBeHidden()
})

for (const kind of ['square', 'hex-rows'] as const) {
  test(`a blank ${kind} grid shows lines however small its cells are`, async ({ app }) => {
    await openWith(app, { maps: [{ ...HALL, width: 3000, height: 2000, grid: { kind, size: 5 } }] })
    const inkedShare = () =>
      mapOf(app.page).evaluate((map) => {
        const canvas = map.querySelector<HTMLCanvasElement>('canvas[data-layer=grid]')
        const pen = canvas?.getContext('2d')
        const pixels = canvas && pen?.getImageData(0, 0, canvas.width, canvas.height).data
        const alphas = pixels?.filter((_, index) => index % 4 === 3)
        return alphas ? alphas.filter((alpha) => alpha > 8).length / alphas.length : 0
      })
    await expect.poll(inkedShare).toBeGreaterThan(0.01)
    expect(await inkedShare()).toBeLessThan(0.3)
  })
}

test('a ring’s label keeps off the name of a map inside', async ({ app }) => {
  const { page } = app
  // The hut's name lies on the top of the nearest ring.
  const hut = { ...blankMap(4, 'Hut'), width: 30, height: 20, parent: at(150, 131) }
  const events = [cast(10, 'Hex', 9, at(150, 150))]
  await openWith(app, { maps: [HALL, hut], people: PEOPLE, events })
  const written = await page.evaluateHandle(() => {
    const spots = new Map<string, { x: number; y: number }>()
    const { prototype } = CanvasRenderingContext2D
    const { fillText } = prototype
    prototype.fillText = function (text, x, y) {
      spots.set(text, { x, y })
      fillText.call(this, text, x, y)
    }
    return spots
  })
  await inspectorOf(page).getByRole('button', { name: /Hex/ }).first().click()
  const spotOf = (start: string) =>
    written.evaluate(
      (spots, start) => [...spots].find(([text]) => text.startsWith(start))?.[1],
      start,
    )
  await expect.poll(() => spotOf('32.8 ft')).toBeDefined()
  const [ring, name] = [await spotOf('32.8 ft'), await spotOf('Hut')]
  expect(
    Math.hypot(Number(ring?.x) - Number(name?.x), Number(ring?.y) - Number(name?.y)),
  ).toBeGreaterThan(30)
})

test('a map’s settings follow an undo, even of a value that saving tidied', async ({ app }) => {
  const { page } = app
  await openWith(app, {
    maps: [{ ...HALL, grid: { kind: 'square', size: 5, offset: { x: 2, y: 0 } } }],
  })
  await page.keyboard.press('Shift+M')
  for (const [label, typed, saved, before] of [
    ['Name', ' Keep ', 'Keep', 'Hall'],
    ['Shift right', '', '0', '2'],
  ] as const) {
    const field = inspectorOf(page).getByLabel(label, { exact: true })
    await field.fill(typed)
    await field.blur()
    await expect(field).toHaveValue(saved)
    await app.call('campaign-undo', {})
    await expect(field).toHaveValue(before)
  }
})
