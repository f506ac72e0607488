import { execFileSync } from 'node:child_process'
import { readFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { CALENDAR_PRESETS } from '@shared/calendar/presets'
import { PAGE_WIDTH } from '@shared/handouts/page'
import { findOnPath } from '../scripts/machine.mjs'
import { type App, expect, test } from './support'
import { expectAccessible } from './support/axe'
import {
  cast,
  CRYPT,
  forChat,
  makeHandout,
  MIRA,
  openCrypt,
  paint,
  put,
  recordScan,
  save,
} from './support/handouts'
import { openWithSheets, palette } from './support/table'

const preview = (app: App) => app.page.getByRole('region', { name: 'Preview' })

async function everyFile(app: App): Promise<Record<string, string>> {
  const files: Record<string, string> = {}
  for (const format of ['HTML', 'Markdown', 'PNG', 'PDF'] as const) {
    if (format === 'PDF' && app.host === 'browser') continue
    const { path, bytes } = await save(app, format)
    // A PDF says when it was printed.
    files[basename(path)] = bytes
      .toString('latin1')
      .replace(/\/(CreationDate|ModDate) \(.*?\)/g, '')
  }
  return files
}

test('secrets change no file, and a kept handout outlives any edit', async ({ app }) => {
  await openCrypt(app)
  const picture = { width: 800, height: 800, inside: 'green', outside: 'red' }
  const playerImage = await paint(app, picture)
  await put(app, { maps: [{ ...CRYPT, playerImage }] })
  await recordScan(app)
  await makeHandout(app.page)
  const first = await everyFile(app)
  expect(Object.keys(first)).toContain('What Mira sensed.html')
  expect(first['What Mira sensed.md']).toContain('You make out two auras')
  expect(Object.values(first).join()).not.toContain('Secret')

  const image = await paint(app, { ...picture, inside: 'blue' })
  await put(app, {
    maps: [{ ...CRYPT, name: 'Another secret', playerImage, image }],
    events: [cast(12, 'Wish', 300, 300, 9)],
  })
  const scan = await recordScan(app, { die: 19 })
  await makeHandout(app.page)
  await expect(
    app.page.getByRole('list', { name: 'Kept handouts' }).getByRole('button'),
  ).toHaveCount(2)
  expect(await everyFile(app)).toEqual(first)

  await app.change({
    label: 'Change everything',
    patch: {
      set: { calendar: CALENDAR_PRESETS.at(-1)?.definition },
      put: { maps: [{ ...CRYPT, scale: 3, image }], people: [{ ...MIRA, name: 'Renamed' }] },
      remove: { scans: [scan.id], events: [10, 11] },
    },
  })
  await app.call('portable-open', { bytes: await app.call('portable-export', {}) })
  await app.restart()
  await app.page.getByRole('button', { name: 'Handouts', exact: true }).click()
  expect(await everyFile(app)).toEqual(first)
})

test('the GM rewords, drops and adds a note from the keyboard, and it is kept', async ({ app }) => {
  await openCrypt(app)
  await recordScan(app)
  const { page } = app
  await page.getByRole('button', { name: 'Choose scans' }).press('Enter')
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Make handout' }).press('Enter')
  await expect(preview(app).getByRole('listitem')).toHaveCount(2)

  await page.getByRole('checkbox', { name: 'Aura 1' }).press('Space')
  await expect(preview(app).getByText('You make out one aura')).toBeVisible()
  await page.getByRole('textbox', { name: 'Aura 1 wording' }).fill('A smell of <b>cinders</b>.')
  await page.getByLabel('Note to the players').pressSequentially('Burn after reading')
  await expect(preview(app).getByRole('listitem')).toHaveText(['1A smell of <b>cinders</b>.'])
  await page.getByRole('radio', { name: 'Parchment' }).press('ArrowRight')
  await expect(preview(app).locator('article')).toHaveClass(/grey/)
  await expectAccessible(page)

  await page.getByRole('button', { name: 'Prep sheet' }).press('Enter')
  await expect(preview(app).getByText('GM only: not for players')).toBeVisible()
  await expect(page.getByRole('button', { name: 'Show to players' })).toHaveCount(0)
  await expectAccessible(page)
  expect(basename((await save(app, 'HTML')).path)).toMatch(/^GM ONLY/)

  await app.restart()
  await expect(preview(app).getByText('Burn after reading')).toBeVisible()
  await app.page.getByRole('button', { name: 'Delete handout' }).press('Enter')
  await expect(app.page.getByText('No handouts yet')).toBeVisible()
  await app.page.keyboard.press('Control+z')
  await expect(preview(app).getByText('A smell of')).toBeVisible()
})

test('a witness gets a card that names no caster, spell or figure', async ({ app }) => {
  await openWithSheets(
    app,
    'name,type,caster level,reaction,map,x,y\nExarch,pc,9,,Hall,10,10\nOdo,npc,,Awe,Hall,20,10',
  )
  const { page } = app
  await palette(page, 'exarch cone of cold')
  await page
    .getByRole('region', { name: 'Witnesses' })
    .getByRole('button', { name: /^Odo/ })
    .click()
  await page.getByRole('button', { name: 'Make their card' }).click()
  await expect(preview(app).getByRole('heading')).toHaveText(['What Odo felt', 'Awe of Magic'])
  await expectAccessible(page)
  expect(String((await save(app, 'Markdown')).bytes)).not.toMatch(/Exarch|Cone|Hall|20|HP/)
})

test('someone marked by magical travel gets a card', async ({ app }) => {
  const { page } = app
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await page.getByRole('navigation').first().waitFor()
  await palette(page, 'corwin travel', /Corwin is taken/)
  await page.getByRole('button', { name: 'Make their card' }).click()
  await expect(preview(app).getByRole('heading')).toHaveText(['What Corwin felt', 'Lust for Magic'])
  await expect(preview(app).getByText('Time alone will not lift it.')).toBeVisible()
})

test('a handout is copied as a picture and as Markdown', async ({ app }) => {
  await openCrypt(app)
  await recordScan(app)
  const { page } = app
  await makeHandout(page)
  const paste = async () => {
    const pasted = await page.evaluateHandle(() => ({
      content: new Promise((resolve) => {
        const read = async (event: ClipboardEvent) => {
          event.preventDefault()
          const file = event.clipboardData?.files[0]
          resolve(
            file ? (await createImageBitmap(file)).width : event.clipboardData?.getData('text'),
          )
        }
        addEventListener('paste', read, { capture: true, once: true })
      }),
    }))
    await page.getByLabel('Title').press('ControlOrMeta+v')
    return pasted.evaluate(({ content }) => content)
  }
  await forChat(page, 'Copy as image')
  await expect(page.getByText('Copied as a picture')).toBeVisible()
  expect(await paste()).toBe(2 * PAGE_WIDTH)
  await forChat(page, 'Copy as Markdown')
  await expect(page.getByText('Copied as text')).toBeVisible()
  expect(await paste()).toContain('# What Mira sensed')
})

test('a PDF has real text in any script, on several pages of either paper @electron', async ({
  app,
}) => {
  test.skip(!findOnPath('pdftotext', 'pdftotext.exe'), 'Install poppler-utils.')
  await openCrypt(app)
  const names = ['Ζωή', 'Вера', 'نور', '明月']
  for (const [index, name] of names.entries()) {
    await put(app, { people: [{ ...MIRA, id: 20 + index, name }] })
    await recordScan(app, { who: 20 + index })
  }
  await makeHandout(app.page, 'All that the party has found')
  for (const paper of ['A4', 'Letter']) {
    await app.page.getByRole('radio', { name: paper }).press('Space')
    const { path } = await save(app, 'PDF')
    const info = execFileSync('pdfinfo', [path], { encoding: 'utf8' })
    expect(info).toMatch(new RegExp(`Page size:.*${paper}`, 'i'))
    expect(info).toMatch(/Pages:\s+[2-4]\n/)
    const text = execFileSync('pdftotext', [path, '-'], { encoding: 'utf8' }).normalize('NFKC')
    for (const words of [...names, 'What the party sensed']) expect(text).toContain(words)
  }
})

test('two scans and a note print on one page of either paper @electron', async ({ app }) => {
  test.skip(!findOnPath('pdfinfo', 'pdfinfo.exe'), 'Install poppler-utils.')
  await openCrypt(app)
  await recordScan(app)
  await recordScan(app, { at: 600 })
  await makeHandout(app.page, 'All that the party has found')
  await app.page.getByLabel('Note to the players').fill('Burn this.')
  for (const paper of ['A4', 'Letter']) {
    await app.page.getByRole('radio', { name: paper }).press('Space')
    const { path } = await save(app, 'PDF')
    expect(execFileSync('pdfinfo', [path], { encoding: 'utf8' })).toMatch(/Pages:\s+1\n/)
  }
})

test('the browser prints the handout alone, under its own name @browser', async ({ app }) => {
  await openCrypt(app)
  await recordScan(app)
  await makeHandout(app.page)
  const printed = app.page.evaluate(
    () =>
      new Promise((resolve) => {
        const onLoad = ({ target }: Event) => {
          const frame = (target as HTMLIFrameElement).contentWindow
          if (frame) frame.print = () => resolve([document.title, frame.document.title])
        }
        document.addEventListener('load', onLoad, true)
      }),
  )
  await app.page.getByRole('button', { name: 'Save PDF' }).click()
  expect(await printed).toEqual(['What Mira sensed', 'What Mira sensed'])
})

test('the command line writes a handout @browser', async ({ app }) => {
  await app.cli('new', 'sample', '--sample')
  const scan = (out: string) =>
    app.cli('scan', 'sample', '--who', 'Wren', '--roll', '18', '--out', out)
  for (const out of ['found.HTML', 'found.md']) {
    await scan(out)
    const text = await readFile(join(app.folder, out), 'utf8')
    expect(text).toContain('You recognise Finger of Death')
    expect(text).not.toMatch(/Isolde|Thornfield|\bDC \d/)
  }
  await expect(scan('found.pdf')).rejects.toThrow('.html or .md')
  await expect(scan('nowhere/found.md')).rejects.toThrow('was not written')
})

test('a new handout starts from the newest scan that is in none yet', async ({ app }) => {
  const { page } = app
  await openCrypt(app)
  await recordScan(app)
  await recordScan(app, { at: 600 })
  await makeHandout(page)
  await page.getByRole('button', { name: 'New handout' }).click()
  await expect(
    page.getByRole('checkbox', { name: /00:10.*already in a handout/ }),
  ).not.toBeChecked()
  await expect(page.getByRole('checkbox', { name: /00:00.*auras$/ })).toBeChecked()
})
