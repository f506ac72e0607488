import { defaultRules } from '@shared/rules/house-rules'
import { type App, expect, test } from './support'
import { expectAccessible } from './support/axe'

async function openRules(app: App) {
  await app.cli('new', 'Harbour')
  await app.open('Harbour')
  await app.page.getByRole('navigation').first().waitFor()
  await app.page.keyboard.press('ControlOrMeta+5')
}

async function savedRules(app: App) {
  return (await app.snapshot()).set?.rules ?? defaultRules
}

async function type(app: App, label: string, text: string) {
  const field = app.page.getByRole('textbox', { name: label, exact: true })
  await field.fill(text)
  await field.press('Tab')
  return field
}

test('the calculator needs no campaign', async ({ app }) => {
  const { page } = app
  await page.getByRole('button', { name: 'Calculator' }).click()
  await page.getByLabel(/^Spell \(/).fill('fireball')
  await type(app, 'Caster level', '15')
  await expect(page.getByRole('row', { name: /^1h 30m/ })).toHaveText(/11\.25\s*Faint\s*12/)
  await type(app, 'Effect', '35')
  await expect(page.getByRole('row', { name: /^100 m/ })).toContainText('17')
  await expect(await type(app, 'Caster level', '0')).toHaveAccessibleDescription(/from 1 to 100/)
  await expectAccessible(page)
})

test('a senseless DC table is refused beside its row, and a sound one is kept', async ({ app }) => {
  const { page } = app
  await openRules(app)
  await expect(await type(app, 'DC in row 3', '30')).toHaveAccessibleDescription(/cannot be harder/)
  expect(await savedRules(app)).toEqual(defaultRules)
  await expectAccessible(page)

  await type(app, 'DC in row 3', '12')
  await page.getByRole('button', { name: 'Add a row' }).click()
  await type(app, 'Twinkles in row 6', '5')
  await type(app, 'DC in row 6', '18')
  await expect.poll(async () => (await savedRules(app)).dcTable[2]).toEqual({ twinkles: 5, dc: 18 })
  await page.getByRole('button', { name: 'Reset “DC table”' }).click()
  await expect.poll(() => savedRules(app)).toEqual(defaultRules)
  await expect(page.getByLabel('DC in row 6')).toBeHidden()
})

test('house rules go to a file, and come back by window or command line', async ({ app }) => {
  const { page } = app
  await openRules(app)
  await type(app, 'Share that clings', '25')
  await page.getByRole('checkbox', { name: 'Tell players the band alone' }).check()
  await expect(page.getByText('2 rules changed')).toBeVisible()
  await expect(page.getByText('changed from 10%')).toBeVisible()
  const file = await app.download(() => page.getByRole('button', { name: 'Export…' }).click())

  await page.getByRole('button', { name: 'Reset all' }).click()
  await expect(page.getByRole('textbox', { name: 'Share that clings' })).toHaveValue('10')
  const chooser = page.waitForEvent('filechooser')
  await page.getByRole('button', { name: 'Import…' }).click()
  await (await chooser).setFiles(file)
  await expect(page.getByRole('dialog')).toContainText('Share that clings: 25% (was 10%)')
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Import/ })
    .click()
  await expect
    .poll(() => savedRules(app))
    .toEqual({ ...defaultRules, clingingShare: 0.25, bandOnly: true })

  await app.cli('new', 'Other')
  expect(await app.cli('import', 'Other', file)).toContain('Tell players the band alone: on')
})
