import { expect, test } from './support'
import { expectAccessible } from './support/axe'
import { fill, inspectorOf, palette, press } from './support/table'

test('the welcome screen and its dialogs have no axe violation', async ({ app }) => {
  const { page } = app
  await page.getByRole('heading', { name: 'Afterglow' }).waitFor()
  await expectAccessible(page)
  for (const keys of ['ControlOrMeta+N', 'ControlOrMeta+O', '?', 'F1']) {
    await page.keyboard.press(keys)
    await page.getByRole('dialog').waitFor()
    await expectAccessible(page)
    await page.keyboard.press('Escape')
    await expect(page.getByRole('dialog')).toBeHidden()
  }
})

test('the welcome screen switches the theme', async ({ app }) => {
  const { page } = app
  await page.getByRole('button', { name: 'Light theme' }).click()
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light')
  await page.getByRole('button', { name: 'Dark theme' }).click()
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark')
})

test('no panel of the inspector has an axe violation', async ({ app }) => {
  test.slow()
  const { page } = app
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await page.getByText('Magic here').waitFor()
  const steps = [
    () => page.getByRole('button', { name: 'Other event' }).click(),
    () => page.getByRole('menuitem', { name: 'Magic item' }).click(),
    () => palette(page, 'log a casting'),
    () => press(page, 'Log it'),
    () => page.getByLabel('Spell', { exact: true }).pressSequentially('cone'),
    () => palette(page, 'exarch cone of cold'),
    () => page.getByRole('region', { name: 'Witnesses' }).getByRole('button').first().click(),
    () => press(page, 'Absorb'),
    () => press(page, 'Roll'),
    () => palette(page, 'isolde'),
    () => press(page, 'Edit'),
    () => palette(page, 'add a person'),
    () => palette(page, 'wren').then(() => press(page, 'Detect Magic')),
    () => fill(page, { 'Their d20': '17' }).then(() => page.keyboard.press('Enter')),
    () => page.getByRole('button', { name: 'People', exact: true }).click(),
    () => page.keyboard.press('ControlOrMeta+K').then(() => page.keyboard.type('isolde')),
  ]
  for (const step of steps) {
    await test.step(String(step), async () => {
      await step()
      await expectAccessible(page)
    })
  }
})

test('a rule term explains itself on hover, and when its field has the focus', async ({ app }) => {
  const { page } = app
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await press(page, 'Add a person')
  const explanations = page.getByRole('region', { name: 'Explanations' })
  await inspectorOf(page).getByText('MP', { exact: true }).hover()
  await expect(explanations).toContainText('Magical aptitude')
  await page.mouse.move(0, 0)
  await page.getByLabel('Spellcraft').focus()
  await expect(explanations).toContainText('added to the d20')
})

test('terms in running text explain themselves, and Help lists them all', async ({ app }) => {
  const { page } = app
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await page.getByRole('button', { name: 'Rules', exact: true }).click()
  const label = page.getByText('Half-life for each twinkle', { exact: true }).first()
  await label.getByText('twinkle', { exact: true }).hover()
  await expect(page.getByRole('region', { name: 'Explanations' })).toContainText('measure of magic')
  await palette(page, 'rule terms')
  await expect(page.getByRole('dialog')).toContainText('not hit points')
  await expectAccessible(page)
})

test('Help opens the manual, whose links lead to its other pages', async ({ app }) => {
  const { page } = app
  await page.getByRole('button', { name: 'Manual' }).click()
  await page.getByRole('article').getByRole('link', { name: 'Handouts' }).click()
  await expect(page.getByRole('article').getByRole('heading', { level: 1 })).toContainText(
    'Handouts',
  )
})
