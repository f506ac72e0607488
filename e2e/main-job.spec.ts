import { execFileSync } from 'node:child_process'
import { readFile } from 'node:fs/promises'
import { findOnPath } from '../scripts/machine.mjs'
import { expect, test } from './support'
import { clickMap, colourAt, hoverMap, mapOf } from './support/map'
import { advance, fill, importFile, inspectorOf, palette, press } from './support/table'

const FIELD = `<svg xmlns="http://www.w3.org/2000/svg" width="1000" height="600">
  <rect width="1000" height="600" fill="#354"/></svg>`
const HILL = { x: 600, y: 300 }

test('from an empty campaign to a handout, and back after a restart', async ({ app }) => {
  let { page } = app
  const reading = () => page.getByTestId('reading')

  await test.step('make a campaign and give it a map', async () => {
    await page.getByRole('button', { name: 'New campaign' }).click()
    await page.getByLabel('Name').fill('Scima')
    await page.keyboard.press('Enter')
    await expect(page).toHaveTitle('Scima – Afterglow')
    await importFile(app, 'Green Hill.svg', FIELD)
    await expect(mapOf(page)).toBeVisible()
  })

  await test.step('set the scale and place people', async () => {
    await page.getByRole('button', { name: 'Set scale' }).click()
    await clickMap(page, { x: 250, y: 300 })
    await clickMap(page, { x: 750, y: 300 })
    await page.getByLabel('Distance').fill('100')
    await page.keyboard.press('Enter')
    await expect(page.getByLabel('Distance')).toBeHidden()
    for (const [Name, level, Spellcraft, place] of [
      ['Exarch', '9', '16', HILL],
      ['Mirel', '5', '9', { x: 400, y: 300 }],
    ] as const) {
      await page.keyboard.press('Escape')
      await press(page, 'Add a person')
      await fill(page, { Name, Kind: 'Player character', 'Caster level': level, Spellcraft })
      await clickMap(page, place)
      await press(page, 'Add')
      await expect(inspectorOf(page).getByRole('heading', { name: Name })).toBeVisible()
    }
  })

  await test.step('log Cone of Cold', async () => {
    const inCloud = { x: 680, y: 300 }
    expect((await colourAt(page, 'residue', inCloud))[3]).toBe(0)
    await clickMap(page, HILL)
    await press(page, 'Cast')
    await fill(page, { Spell: 'Cone of Cold' })
    await page.getByRole('option', { name: 'Cone of Cold' }).click()
    await press(page, 'Log it')
    await expect(reading()).toHaveText(/^45\s*twinkles\s*DC\s*−2\s*Moderate/)
    await expect.poll(async () => (await colourAt(page, 'residue', inCloud))[3]).toBeGreaterThan(0)
    await hoverMap(page, inCloud)
    await expect(page.getByTestId('map-hover')).toHaveText(
      /Moderate\s*45 twinkles\s*DC −2\s*Cone of Cold/,
    )
  })

  await test.step('watch it fade', async () => {
    await advance(page, '45m')
    await expect(reading()).toHaveText(/^22\.5\s*twinkles\s*DC\s*3\s*Faint/)
    await expect(page.getByRole('img', { name: /twinkles over time/ })).toBeVisible()
    await page.getByText('The working').click()
    await expect(inspectorOf(page)).toContainText('45 × ½^(45 ÷ 45) = 22.5')
    await advance(page, '45m')
    await expect(reading()).toHaveText(/^11\.25\s*twinkles\s*DC\s*12\s*Faint/)
    await advance(page, '90m')
    await expect(reading()).toHaveText(/DC\s*21\s*Dim/)
    await advance(page, '90m')
    await expect(reading()).toHaveText(/DC\s*33\s*Trace/)
    await advance(page, 'Day 1 00:45')
  })

  await test.step('detect it', async () => {
    await clickMap(page, { x: 400, y: 300 })
    await press(page, 'Detect Magic')
    await clickMap(page, HILL)
    await page.keyboard.type('3')
    await page.keyboard.press('Enter')
    await expect(page.getByTestId('result')).toContainText('12')
    await expect(page.getByTestId('aloud')).toHaveText([
      /magic here/,
      /one aura.*Faint/,
      /20–50 twinkles.*east.*Evocation/,
    ])
  })

  await test.step('hand it out', async () => {
    await press(page, 'Make a handout')
    const save = (format: string) =>
      app.download(() => page.getByRole('button', { name: `Save ${format}` }).click())
    const html = await readFile(await save('HTML'), 'utf8')
    expect(html).toMatch(/data:image\//)
    const texts = [html.replace(/base64,[\w+/=]+/g, '').replace(/<[^>]*>/g, ' ')]
    // A browser makes its PDF through the print dialog, which a test cannot answer.
    if (app.host !== 'browser' && findOnPath('pdftotext')) {
      texts.push(execFileSync('pdftotext', [await save('PDF'), '-'], { encoding: 'utf8' }))
    }
    for (const text of texts) {
      expect(text).toContain('Evocation')
      expect(text).not.toMatch(/Cone of Cold|Exarch|\bDC\b|22\.5/)
    }
  })

  await test.step('quit, reopen and undo', async () => {
    await app.restart()
    page = app.page
    await expect(page).toHaveTitle('Scima – Afterglow')
    await palette(page, 'cone of cold', /Exarch casts/)
    await expect(reading()).toContainText('22.5')
    for (const undone of ['handout', 'Detect Magic', '']) {
      await page
        .getByRole('navigation')
        .getByRole('button', { name: new RegExp(`^Undo .*${undone}`, 'i') })
        .click()
    }
    await expect(reading()).toContainText('Trace')
  })
})

test('the sample’s hints lead a newcomer to a handout', async ({ app }) => {
  const { page } = app
  const hints = page.getByRole('region', { name: 'Hints' })
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await expect(hints).toContainText('lies dead')
  await hints.getByRole('button', { name: 'Next hint' }).click()
  await expect(hints).toContainText('exarch cone of cold')
  await palette(page, 'exarch cone of cold')
  await expect(hints).toContainText('Watch it fade')
  await page.getByRole('button', { name: '10 min' }).click()
  await expect(hints).toContainText('Click Sabine')
  await clickMap(page, { x: 1760, y: 1090 })
  await press(page, 'Detect Magic')
  await clickMap(page, { x: 1945, y: 770 })
  await page.keyboard.type('12')
  await page.keyboard.press('Enter')
  await expect(hints).toContainText('Make a handout')
  await press(page, 'Make a handout')
  await expect(hints).toContainText('no Save button')
  const file = await app.download(() => page.getByRole('button', { name: 'Save HTML' }).click())
  expect(await readFile(file, 'utf8')).toContain('Cone of Cold')
})

test('a folder that is no campaign gets a message beside its field', async ({ app }) => {
  const { page } = app
  await page.getByRole('button', { name: 'Open a campaign' }).click()
  await page.getByLabel('Campaign folder').fill(app.folder)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    'Choose the folder that holds campaign.afterglow',
  )
})
