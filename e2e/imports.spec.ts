import { readFile, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { type App, expect, test } from './support'

const PEOPLE = resolve('fixtures/cases/manor/people.csv')
const EVENTS = resolve('fixtures/cases/manor/events.csv')
const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="700" height="350"/>'

test.beforeEach(async ({ app }) => {
  await app.cli('new', 'Harbour')
  await app.open('Harbour')
  await expect(app.page.getByRole('navigation').first()).toBeVisible()
})

/** With no file name, the content is plain text. */
function send(app: App, type: 'drop' | 'paste', content: string, fileName?: string) {
  return app.page.evaluate(
    ({ type, content, fileName }) => {
      const data = new DataTransfer()
      if (fileName) data.items.add(new File([content], fileName))
      else data.setData('text/plain', content)
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data }
      document
        .querySelector('main')
        ?.dispatchEvent(new (type === 'drop' ? DragEvent : ClipboardEvent)(type, init))
    },
    { type, content, fileName },
  )
}

test('chosen sheets are previewed in turn, and each is one undo step', async ({ app }) => {
  const { page } = app
  const chooser = page.waitForEvent('filechooser')
  await page.keyboard.press('ControlOrMeta+I')
  await (await chooser).setFiles([PEOPLE, EVENTS])
  await expect(page.getByRole('cell', { name: 'Brother Iven' })).toBeVisible()
  expect((await app.records())?.people).toEqual([])
  await expect(page.getByRole('button', { name: 'Import 6 people' })).toBeFocused()
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: 'Import 16 events' }).click()
  await expect(page.getByRole('dialog')).toBeHidden()
  expect((await app.records())?.events).toHaveLength(16)
  await app.call('campaign-undo', {})
  expect(await app.records()).toMatchObject({ events: [], people: { length: 6 } })
})

test('a pasted sheet’s fault names its row and column', async ({ app }) => {
  await send(app, 'paste', 'name\tmp\nOdo\t1\nPell\tlots')
  await expect(app.page.getByRole('dialog')).toContainText('Row 3, column “mp”')
  expect((await app.records())?.people).toEqual([])
})

test('a sheet taken for the wrong kind can be read as another', async ({ app }) => {
  await send(app, 'paste', 'name\tlevel\nOdo\t3')
  await expect(app.page.getByRole('button', { name: 'Import 1 spell' })).toBeVisible()
  await app.page.getByRole('radiogroup', { name: 'Read the sheet as' }).getByText('People').click()
  await expect(app.page.getByRole('button', { name: 'Import 1 person' })).toBeVisible()
})

test('a change made during the preview is kept', async ({ app }) => {
  await send(app, 'paste', 'name\tmp\nOdo\t1')
  const button = app.page.getByRole('button', { name: 'Import 1 person' })
  await expect(button).toBeVisible()
  const odo = {
    id: 50,
    name: 'Odo',
    type: 'pc',
    mp: 0,
    magician: false,
    spellcraft: 4,
    inured: true,
  } as const
  await app.change({ label: 'Add Odo', patch: { put: { people: [odo] } } })
  await button.click()
  await expect.poll(async () => (await app.records())?.people).toEqual([{ ...odo, mp: 1 }])
})

test('a dropped or pasted picture goes straight in', async ({ app }) => {
  await send(app, 'drop', PICTURE, 'Old mill.svg')
  await expect(app.page.getByText('New map “Old mill”').first()).toBeVisible()
  await send(app, 'paste', PICTURE, 'image.png')
  await expect(app.page.getByText('New map “Pasted map”').first()).toBeVisible()
  const map = (await app.records())?.maps?.at(-1)
  expect(await readFile(join(app.folder, 'Harbour/assets', map?.image ?? ''), 'utf8')).toBe(PICTURE)
})

test('a long sheet can be cancelled', async ({ app }) => {
  await send(app, 'drop', `time,event,what\n${'Day 1,note,Rain\n'.repeat(600_000)}`, 'long.csv')
  await expect(app.page.locator('progress[value]')).toBeVisible()
  await app.page.getByRole('button', { name: 'Cancel' }).click()
  await expect(app.page.getByRole('dialog')).toBeHidden()
  expect((await app.records())?.events).toEqual([])
})

test('spells are imported, edited, exported and deleted', async ({ app }) => {
  const { page } = app
  await page.keyboard.press('ControlOrMeta+5')
  await page.getByRole('tab', { name: 'Spells' }).click()
  await send(app, 'drop', 'Name;Circle;School\nRime Veil;2;evocation', 'mine.csv')
  await page.getByRole('button', { name: 'Circle' }).click()
  await page.getByRole('button', { name: 'Import 1 spell' }).click()
  await page.getByLabel('Search spells').fill('rime')
  await page.getByRole('button', { name: /^Rime Veil/ }).click()
  await page.getByLabel('Duration').fill('a while')
  await page.keyboard.press('Enter')
  await expect(page.getByLabel('Duration')).toHaveAccessibleDescription(/Enter a time/)
  await page.getByLabel('Duration').fill('10 min./level')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('button', { name: /^Rime Veil.*10 minutes\/level/ })).toBeVisible()
  const path = await app.download(() => page.getByRole('button', { name: 'Export my own' }).click())
  expect(await readFile(path, 'utf8')).toContain('Rime Veil,2,Evocation,10 minutes/level')
  await page.getByRole('button', { name: /^Rime Veil/ }).click()
  await page.getByRole('button', { name: 'Delete' }).click()
  await expect(page.getByText('No such spell')).toBeVisible()
})

test('the command line names a missing column, and takes it', async ({ app }) => {
  await app.cli('new', 'Vale')
  await writeFile(join(app.folder, 'mine.csv'), 'Name,Circle,School\nRime Veil,2,Evocation')
  await expect(app.cli('import', 'Vale', 'mine.csv')).rejects.toThrow('--column "level=HEADER"')
  expect(await app.cli('import', 'Vale', 'mine.csv', '--column', 'level=Circle')).toBe('1 spell.\n')
})

test('a file dropped with no campaign open says what to do', async ({ app }) => {
  await app.call('campaign-close', {})
  await app.page.getByRole('heading', { name: 'Afterglow' }).waitFor()
  await send(app, 'drop', PICTURE, 'Cave.svg')
  await expect(app.page.getByText('Open or start a campaign first')).toBeVisible()
})
