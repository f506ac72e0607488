import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fantasyExport } from '@shared/calendar/import/exports.fixture'
import { type App, expect, test } from './support'
import { expectAccessible } from './support/axe'

const date = async (app: App, ...options: string[]) =>
  JSON.parse(await app.cli('date', 'Harbour', '--json', ...options)) as unknown

async function openEditor(app: App) {
  await app.open('Harbour')
  await app.page.getByRole('button', { name: /^Now/ }).click()
  const { page } = app
  return {
    page,
    group: (name: string) => page.getByRole('group', { name, exact: true }),
    click: (name: string) => page.getByRole('button', { name, exact: true }).click(),
    month: page.getByRole('region', { name: 'Month view' }),
    face: page.getByRole('button', { name: /^Now/ }),
  }
}

test.beforeEach(async ({ app }) => {
  await app.cli('new', 'Harbour')
  await writeFile(join(app.folder, 'T.json'), JSON.stringify(fantasyExport()))
})

test('the command line reads dates in an imported calendar', async ({ app }) => {
  await app.cli('import', 'Harbour', 'T.json')
  expect(await date(app)).toMatchObject({ year: 5, month: 'B', day: 3, daysInYear: 31 })
  expect(await date(app, '--at', '1-3-1')).toMatchObject({ month: 'B', weekday: 'W4' })
  expect(await date(app, '--at', '10 A 1', '--plus', '1d')).toMatchObject({
    month: 'F',
    weekday: null,
  })
  expect(await app.cli('date', 'Harbour', '--plus', '1 week')).toMatch(
    /10 B 5 09:30 \(Day 8 09:30\)/,
  )
  await expect(date(app, '--at', '11 A 1')).rejects.toThrow(/afterglow: .*10 days/)
  await expect(date(app, '--plus', '2 months')).rejects.toThrow(/afterglow: .*vary in length/)
})

test('a preset and today’s date are previewed, applied and undone', async ({ app }) => {
  const { page, group, click, month, face } = await openEditor(app)
  await app.change({
    label: 'Plan',
    patch: { put: { events: [{ id: 1, kind: 'note', what: 'Rent', at: 2 * 86_400 }] } },
  })
  await click('Start from a preset')
  await page.getByRole('menuitem', { name: /^Hearth/ }).click()
  await expect(month).toContainText('Rimefall 812 HR')
  await group('Today’s date').getByLabel('Day', { exact: true }).fill('12')
  await expect(page.getByRole('row', { name: /^Rent/ })).toContainText('14 Rimefall 812 HR')
  await expect(month.getByRole('radio', { name: '14 Rimefall, Fieldday, 1 note' })).toBeVisible()
  await expect(face).toContainText('Day 1')
  await click('More about Crownday')
  await click('More about Lantern')
  await click('Make it full today')
  await expectAccessible(page)
  await click('Apply')
  await expect(face).toContainText('Restday, 12 Rimefall 812 HR')
  await expect(face).toContainText('Lantern: Full moon')
  await expect(page.getByRole('button', { name: 'Apply' })).toBeHidden()
  await app.call('campaign-undo', {})
  await expect(month).toContainText('January 1')
})

test('an impossible calendar is refused beside its field', async ({ app }) => {
  const { page, group, click } = await openEditor(app)
  await click('More about February')
  const faults = [
    [group('March').getByLabel('Days', { exact: true }), '-1', /month’s length/],
    [group('interval 1').getByLabel('Every … years'), '0', /leap interval/],
    [page.getByLabel('Weekdays', { exact: true }), '', /at least one weekday/],
    [group('Today’s date').getByLabel('Day', { exact: true }), '32', /Today’s date does not/],
  ] as const
  for (const [field, text, cause] of faults) {
    await field.fill(text)
    await expect(field).toHaveAccessibleDescription(cause)
    await click('Apply')
    await expect(field).toBeFocused()
    await click('Discard')
    if (text === '-1') await click('More about February')
  }
  expect((await app.call('campaign-state', {}))?.history.undo).toBeUndefined()
})

test('today keeps its date while the months around it change', async ({ app }) => {
  await app.cli('import', 'Harbour', 'T.json')
  const { group, click, face, page } = await openEditor(app)
  await click('Remove F')
  await group('B').getByRole('button', { name: 'Move down' }).click()
  await click('Add month')
  await page.keyboard.press('ControlOrMeta+A')
  await page.keyboard.type('Thaw')
  await click('More about Thaw')
  await click('Add leap day')
  await click('Apply')
  await expect(page.getByText('The calendar is changed.')).toBeVisible()
  await expect(face).toContainText('3 B 5')
  expect(await date(app, '--at', '8-4-31')).toMatchObject({ month: 'Thaw', daysInYear: 61 })
})

test('Import brings a calendar into the editor', async ({ app }) => {
  const { page, click, month } = await openEditor(app)
  const chooser = page.waitForEvent('filechooser')
  await click('Import…')
  await (await chooser).setFiles(join(app.folder, 'T.json'))
  await page
    .getByRole('dialog')
    .getByRole('button', { name: 'Replace the calendar', exact: true })
    .click()
  await expect(month.getByRole('radio', { name: /^3 B, W\d, today/ })).toBeChecked()
})

test('days that pass before an edit is applied stay passed', async ({ app }) => {
  await app.cli('import', 'Harbour', 'T.json')
  const { page, click, face } = await openEditor(app)
  await page.getByLabel('Calendar’s name').fill('Tides')
  await page.getByRole('button', { name: /^\+Day/ }).click()
  await expect(face).toContainText('4 B 5')
  await click('Apply')
  await expect(page.getByText('The calendar is changed.')).toBeVisible()
  expect(await date(app)).toMatchObject({ year: 5, month: 'B', day: 4 })
})
