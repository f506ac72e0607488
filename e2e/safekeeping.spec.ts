import { readdir, readFile, rename, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { blankMap } from '@shared/campaign/map'
import { newPerson } from '@shared/campaign/person'
import { type App, expect, test } from './support'

const journalOf = (app: App) => join(app.folder, 'Harbour', 'campaign.afterglow')

async function openHarbour(app: App) {
  await app.cli('new', 'Harbour')
  await app.open('Harbour')
  await expect(app.page).toHaveTitle(/Harbour/)
}

const add = (app: App, id: number, name: string) =>
  app.change({ label: `Add ${name}`, patch: { put: { people: [newPerson(id, name)] } } })

async function people(app: App): Promise<string[]> {
  const { put } = JSON.parse((await app.call('campaign-state', {}))?.snapshot ?? '')
  return put.people.map(({ name }: { name: string }) => name).sort()
}

async function choose(app: App, menu: string, item: string) {
  await app.page.getByRole('button', { name: menu, exact: true }).click()
  await app.page.getByRole('menuitem', { name: item }).click()
}

test('someone deleted long ago comes back from a backup, and later work stays', async ({ app }) => {
  await openHarbour(app)
  await add(app, 1, 'Mira')
  await add(app, 2, 'Odo')
  await app.change({ label: 'Delete Mira', patch: { remove: { people: [1] } } })
  await add(app, 3, 'Tam')
  await app.restart()

  await choose(app, 'Campaign menu', 'Backups')
  const dialog = app.page.getByRole('dialog', { name: 'Backups' })
  await expect(dialog).toContainText('the same as the campaign is now')
  await dialog.getByRole('button', { name: 'Automatic' }).last().click()
  await expect(dialog).toContainText('Brings back1 person (Mira)Takes away2 people (Odo and Tam)')
  await dialog.getByRole('button', { name: 'Only bring back what is missing' }).click()
  await expect(dialog).toBeHidden()
  expect(await people(app)).toEqual(['Mira', 'Odo', 'Tam'])

  // Its notice offers Undo, which must not be left to take back a later change.
  const news = app.page.getByRole('region', { name: 'Notifications' })
  await expect(news).toContainText('Restored')
  await app.page.keyboard.press('4')
  await expect(news).not.toContainText('Restored', { timeout: 2000 })
})

test('a damaged file opens, says what was recovered and offers a backup', async ({ app }) => {
  await openHarbour(app)
  for (const [index, name] of ['Mira', 'Odo', 'Tam'].entries()) await add(app, index + 1, name)
  await app.quit()
  await writeFile(journalOf(app), (await readFile(journalOf(app), 'utf8')).replace('Odo', 'Oda'))
  await app.start()

  await expect(app.page.getByRole('dialog')).toContainText(
    'recovered 0 events, 2 people and 0 maps',
  )
  await app.page.getByRole('button', { name: 'See the backups' }).click()
  await expect(app.page.getByRole('dialog')).toContainText('1 person (Odo)')
  await app.page.getByRole('button', { name: 'Restore this backup' }).click()
  await expect.poll(() => people(app)).toEqual(['Mira', 'Odo', 'Tam'])
  await app.page.reload()
  await expect(app.page).toHaveTitle(/Harbour/)
  await expect(app.page.getByRole('dialog')).toBeHidden()
})

test('the window shows what main recovered, not what it read for itself', async ({ app }) => {
  const { page } = app
  await openHarbour(app)
  await add(app, 3, 'Mira')
  await app.change({ label: 'Rename', patch: { put: { people: [newPerson(3, 'Myra')] } } })
  await app.call('campaign-close', {})
  // Each line is sound, but main leaves out one that comes a second time.
  const lines = await readFile(journalOf(app), 'utf8')
  await writeFile(journalOf(app), lines + /.*Add Mira.*\n/.exec(lines)?.[0])

  await page.getByRole('button', { name: 'New campaign' }).waitFor()
  await page.keyboard.press('ControlOrMeta+O')
  await page.getByLabel('Campaign folder').fill(join(app.folder, 'Harbour'))
  await page.keyboard.press('Enter')
  await expect(page.getByRole('button', { name: 'See the backups' })).toBeVisible()
  await page.keyboard.press('Escape')
  await page.keyboard.press('ControlOrMeta+2')
  await expect(page.locator('main')).toContainText('Myra')
})

test('a campaign travels with its map in one file', async ({ app }) => {
  await openHarbour(app)
  const { asset } = await app.call('asset-add', { bytes: await readFile('resources/icon.png') })
  await app.change({
    label: 'Add a map',
    patch: { put: { maps: [{ ...blankMap(1, 'Quay'), image: asset }] } },
  })
  const file = await app.download(() => choose(app, 'Campaign menu', 'Export as a portable file'))
  expect(basename(file)).toBe('Harbour.afterglow.zip')
  await app.call('campaign-close', {})

  const openPortable = async (name: string, path: string) => {
    const chooser = app.page.waitForEvent('filechooser')
    await app.page.getByRole('button', { name }).click()
    await (await chooser).setFiles(path)
  }
  await openPortable('Open a portable file', 'resources/icon.png')
  await expect(app.page.getByText('not a portable campaign file')).toBeVisible()
  await openPortable('Choose another file', file)
  await expect(app.page).toHaveTitle(/Harbour/)
  expect(await readdir(join(app.campaigns, 'Harbour', 'assets'))).toEqual([asset])
})

test('the command line may read an open campaign, but not serve it a second time', async ({
  app,
}) => {
  await openHarbour(app)
  await expect(app.cli('serve', 'Harbour', '--port', '0')).rejects.toThrow(
    'open in another Afterglow',
  )
  await app.cli('pack', 'Harbour', 'copy.afterglow.zip')
  expect(await app.cli('unpack', 'copy.afterglow.zip')).toContain('Harbour 2')
})

test('a change that cannot be written says so, and keeps what was typed', async ({ app }) => {
  await openHarbour(app)
  const [folder, unplugged] = [join(app.folder, 'Harbour'), join(app.folder, 'unplugged')]
  await rename(folder, unplugged)
  await app.page.getByRole('button', { name: 'Go to' }).click()
  const field = app.page.getByLabel('Duration or time', { exact: true })
  await field.fill('45m')
  await field.press('Enter')
  await expect(app.page.getByRole('dialog')).toContainText('The change was not saved.')
  await expect(field).toHaveValue('45m')

  await rename(unplugged, folder)
  await field.press('Enter')
  await expect(field).toBeHidden()
  expect((await app.call('campaign-state', {}))?.snapshot).toContain('"now":2700')
})

test('an error in the window reaches the log that Help opens', async ({ app }) => {
  await openHarbour(app)
  await app.page.evaluate(() => void setTimeout(() => JSON.parse('{the lamp')))
  await expect.poll(() => app.problems.length).toBe(1)
  app.problems.length = 0
  await choose(app, 'Help', 'Error log')
  await expect(app.page.getByRole('log')).toContainText('In the window: SyntaxError')
})
