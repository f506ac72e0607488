import { expect, test } from './support'
import { clickMap, dragMap, hoverMap, mapOf } from './support/map'
import { inspectorOf, openWithSheets, palette } from './support/table'

test('the keyboard alone leads from a new campaign to a handout', async ({ app }) => {
  const { page } = app
  const { keyboard } = page
  const inspector = inspectorOf(page)
  const tabTo = async (role: 'button' | 'textbox' | 'combobox', name: string) => {
    const target = page.getByRole(role, { name, exact: role !== 'button' }).first()
    await target.waitFor()
    for (let presses = 0; presses < 20; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) break
      await keyboard.press('Tab')
    }
    await expect(target).toBeFocused()
  }
  const activate = async (name: string) => {
    await tabTo('button', name)
    await keyboard.press('Enter')
  }
  const enter = async (label: string, text: string) => {
    await expect(page.getByLabel(label, { exact: true })).toBeFocused()
    await keyboard.type(text)
  }

  await activate('New campaign')
  await enter('Name', 'Keys\n')
  await activate('Make a blank grid')
  await enter('Name', 'Hall\n')
  await expect(mapOf(page)).toBeVisible()

  await keyboard.press('p')
  await enter('Name', 'Wren')
  await tabTo('textbox', 'Caster level')
  await keyboard.type('9')
  await activate('Add, then another')
  await expect(page.getByLabel('Name')).toBeEmpty()
  await enter('Name', 'Ada')
  await tabTo('combobox', 'Kind')
  await keyboard.press('ArrowUp')
  await tabTo('textbox', 'Spellcraft')
  await keyboard.type('8\n')
  await expect(inspector.getByRole('heading', { name: 'Ada' })).toBeVisible()

  await keyboard.press('ControlOrMeta+K')
  await enter('A casting, a search or a command', 'wren cone of cold\n')
  await expect(page.getByTestId('reading')).toContainText('45')
  await keyboard.press('t')
  await enter('Duration or time', '45m\n')
  await expect(page.getByTestId('reading')).toContainText('22.5')

  await keyboard.press('d')
  await enter('Their d20', '12\n')
  await expect(inspector).toContainText('Ada detects magic')
  await expect(inspector).toBeFocused()
  await activate('Make a handout')
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('Cone of Cold')
  await tabTo('button', 'Save HTML')
  expect(await app.download(() => keyboard.press('Enter'))).toMatch(/\.html$/)
})

test('at 200% zoom the map is left clear, and every control can be reached', async ({ app }) => {
  const { page } = app
  await openWithSheets(app, 'name,type,map,x,y\nAda,pc,Hall,10,10')
  await page.setViewportSize({ width: 640, height: 360 })
  for (const name of ['Show the legend', 'Snap to the grid', 'Start session', '+Day', 'Help']) {
    await expect(page.getByRole('button', { name })).toBeInViewport({ ratio: 1 })
  }
  const { width = 0, height = 0 } = (await mapOf(page).boundingBox()) ?? {}
  expect(Math.min(width / 640, height / 360)).toBeGreaterThan(0.75)
  await dragMap(page, { x: 10, y: 10 }, { x: 50, y: 50 })
  await expect.poll(async () => (await app.records()).people[0]?.start?.x).toBeGreaterThan(45)
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: 'Overview' }).click()
  await expect(inspectorOf(page)).toContainText('Magic here')
  await page.getByRole('button', { name: '+Hour' }).click()
  await expect(page.getByRole('region', { name: 'Time' })).toContainText('01:00')
  await page.keyboard.press('c')
  await expect(page.getByRole('button', { name: 'Log it' })).toBeInViewport({ ratio: 1 })
})

test('a tool’s card and the news of passing time lie beside the map', async ({ app }) => {
  const { page } = app
  const people = 'name,type,map,x,y\nAda,pc,Hall,10,10'
  await openWithSheets(app, people, 'time,event,what\nDay 1 0:30,note,Bell')
  await page.keyboard.press('4')
  await palette(page, 'ada', /^Ada/)
  await page.keyboard.press('j')
  await clickMap(page, { x: 60, y: 40 })
  await page.keyboard.press('Tab')
  await expect(page.getByRole('radio', { name: 'By speed' })).toBeFocused()

  const { x = 0, width = 0 } = (await mapOf(page).boundingBox()) ?? {}
  await page.getByRole('button', { name: 'As time passed' }).click()
  const news = page.getByRole('region', { name: 'As time passed' })
  for (const card of [news, page.getByRole('region', { name: 'Journey of Ada' })]) {
    await expect(card).toBeInViewport({ ratio: 1 })
    expect((await card.boundingBox())?.x).toBeGreaterThanOrEqual(x + width)
  }
  await page.getByRole('button', { name: 'Put the tool away' }).click()
  await page.getByRole('button', { name: 'Close panel' }).click()
  await page.getByRole('button', { name: 'Handouts', exact: true }).click()
  await expect(news).toBeHidden()
  await page.getByRole('button', { name: 'Map', exact: true }).click()
  await expect(news).toContainText('Bell')
})

test('a key pressed hard on the heels of a choice comes after it', async ({ app }) => {
  const { page } = app
  await openWithSheets(app, 'name,type,map,x,y\nAda,pc,Hall,10,10')
  await page.keyboard.press('ControlOrMeta+K')
  await page.getByRole('dialog').getByRole('combobox').fill('ada')
  await expect(page.getByRole('option', { selected: true })).toContainText('Ada')
  // A busy window takes keys before timers. Here the timers wait for as long as it takes.
  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(60_000)
  await page.keyboard.press('Enter')
  await page.keyboard.press('j')
  await page.clock.resume()
  await expect(page.getByRole('region', { name: 'Journey of Ada' })).toBeVisible()
  await expect(mapOf(page)).toBeFocused()
})

test('Tab reaches each rule term of a panel once, and explains it', async ({ app }) => {
  const { page } = app
  await openWithSheets(app, 'name,caster level,map,x,y\nWren,9,Hall,10,10')
  await palette(page, 'wren cone of cold')
  const inspector = inspectorOf(page)
  await inspector.getByText('The working').click()
  const mentions = await inspector
    .locator('[data-term]:visible')
    .evaluateAll((all) => all.map((one) => one.dataset.term))
  const stops: string[] = []
  await inspector.focus()
  while (await inspector.evaluate((pane) => pane.contains(document.activeElement))) {
    const term = await page.locator(':focus').getAttribute('data-term')
    if (term) stops.push(term)
    if (term === 'half-life') await expect(page.locator('.tooltip')).toContainText('falls to half')
    await page.keyboard.press('Tab')
  }
  expect(stops).toContain('half-life')
  expect(stops).toEqual([...new Set(mentions)])
  expect(stops.length).toBeLessThan(mentions.length)
})

test('with reduced motion, nothing fades and the wheel zooms in one step', async ({ app }) => {
  const { page } = app
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await expect(page.getByRole('button', { name: 'Log a casting' })).toHaveCSS(
    'transition-duration',
    '0s',
  )
  await hoverMap(page, { x: 500, y: 500 })
  const cameras = await mapOf(page).evaluateHandle((map) => {
    const seen = new Set<string | undefined>()
    new MutationObserver(() => seen.add(map.dataset.camera)).observe(map, {
      attributeFilter: ['data-camera'],
    })
    return seen
  })
  await page.mouse.wheel(0, -300)
  await expect.poll(() => cameras.evaluate((seen) => seen.size)).toBeGreaterThan(0)
  await page.waitForTimeout(400)
  expect(await cameras.evaluate((seen) => seen.size)).toBe(1)
})
