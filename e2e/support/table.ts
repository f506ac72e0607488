import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, type Page } from '@playwright/test'
import type { App } from './app'

export const inspectorOf = (page: Page) => page.getByRole('complementary', { name: 'Inspector' })

/** Opens a campaign called Manor that holds these sheets. */
export async function openWithSheets(app: App, ...sheets: string[]) {
  await app.cli('new', 'Manor')
  for (const sheet of sheets) {
    await writeFile(join(app.folder, 'sheet.csv'), sheet)
    await app.cli('import', 'Manor', 'sheet.csv')
  }
  await app.open('Manor')
  await expect(inspectorOf(app.page)).toBeVisible()
}

/** Types into the palette, and takes the first entry or the one that `option` names. */
export async function palette(page: Page, line: string, option?: string | RegExp) {
  await page.keyboard.press('ControlOrMeta+K')
  await page.getByRole('dialog').getByRole('combobox').fill(line)
  if (option) await page.getByRole('option', { name: option }).first().click()
  else await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog', { name: 'Log, find or do anything' })).toBeHidden()
}

/** Moves now by a duration, or to a time. */
export async function advance(page: Page, to: string) {
  await page.getByRole('button', { name: 'Go to…' }).click()
  await page.getByLabel('Duration or time').fill(to)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()
}

/** Fills the inspector's fields by their labels, choosing from those that are lists. */
export async function fill(page: Page, fields: Record<string, string>) {
  for (const [label, value] of Object.entries(fields)) {
    const field = inspectorOf(page).getByLabel(label, { exact: true })
    const isList = await field.evaluate((element) => element.tagName === 'SELECT')
    await (isList ? field.selectOption({ label: value }) : field.fill(value))
  }
}

export async function press(page: Page, name: string | RegExp) {
  await inspectorOf(page).getByRole('button', { name, exact: true }).first().click()
}

export async function logOther(page: Page, kind: string, fields: Record<string, string>) {
  await palette(page, 'log another event')
  await page.getByRole('dialog').getByRole('button', { name: kind }).click()
  await fill(page, fields)
  await press(page, 'Log it')
  await expect(inspectorOf(page).getByRole('button', { name: 'Log it' })).toBeHidden()
}

/** Writes a file, and chooses it in the import dialog. */
export async function importFile({ page, folder }: App, name: string, content: string) {
  await writeFile(join(folder, name), content)
  const chooser = page.waitForEvent('filechooser')
  await page.keyboard.press('ControlOrMeta+I')
  await (await chooser).setFiles(join(folder, name))
}
