import { execFile } from 'node:child_process'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { newPerson } from '@shared/campaign/person'
import { sandboxFlags } from '../scripts/machine.mjs'
import { type App, expect, test } from './support'

const inWindow = (app: App, script: string) =>
  app.electron.evaluate(({ BrowserWindow }, code) => {
    const contents = BrowserWindow.getAllWindows()[0]?.webContents
    return contents?.isCrashed() || contents?.isLoading()
      ? undefined
      : contents?.executeJavaScript(code)
  }, script)

test('a crashed window reloads with nothing lost @electron', async ({ app }) => {
  await app.call('campaign-create', { name: 'Harbour' })
  await app.change({ label: 'Add Mira', patch: { put: { people: [newPerson(1, 'Mira')] } } })
  await app.electron.evaluate(async ({ BrowserWindow }) => {
    const contents = BrowserWindow.getAllWindows()[0]?.webContents
    if (contents) process.kill(contents.getOSProcessId(), 'SIGKILL')
    await new Promise((reloaded) => contents?.once('did-finish-load', () => reloaded(true)))
  })
  await expect.poll(() => inWindow(app, 'document.body.innerHTML')).toContain('Undo Add Mira')
  expect(await readFile(join(app.profile, 'afterglow.log'), 'utf8')).toContain('was reloaded')
})

test('a second launch hands its campaign to the first, and exits @electron', async ({ app }) => {
  await app.cli('new', 'Harbour')
  const program = await app.electron.evaluate(() => process.execPath)
  const args = [...sandboxFlags, process.cwd(), join('Harbour', 'campaign.afterglow')]
  await promisify(execFile)(program, args, { env: app.env, cwd: app.folder })
  await expect(app.page).toHaveTitle(/Harbour/)
  expect(app.electron.windows()).toHaveLength(1)
})

test('the window comes back where it was, on the last campaign @electron', async ({ app }) => {
  const bounds = { x: 40, y: 60, width: 980, height: 610 }
  await app.call('campaign-create', { name: 'Harbour' })
  await (
    await app.electron.browserWindow(app.page)
  ).evaluate((window, to) => window.setBounds(to), bounds)
  await app.restart()
  await expect(app.page).toHaveTitle(/Harbour/)
  expect(
    await (await app.electron.browserWindow(app.page)).evaluate((window) => window.getBounds()),
  ).toEqual(bounds)
})

test('the menu runs a command when clicked, and leaves its key to the window @electron', async ({
  app,
}) => {
  await app.call('campaign-create', { name: 'Harbour' })
  for (const [index, name] of ['Mira', 'Odo', 'Tam', 'Wen'].entries()) {
    await app.change({
      label: `Add ${name}`,
      patch: { put: { people: [newPerson(index + 1, name)] } },
    })
  }
  const undoButton = (name: string) => app.page.getByRole('button', { name: `Undo Add ${name}` })
  await expect(undoButton('Wen')).toBeVisible()
  await app.electron.evaluate(({ Menu }) => {
    const undo = Menu.getApplicationMenu()?.getMenuItemById('undo')
    undo?.click({ triggeredByAccelerator: true })
    undo?.click({})
  })
  await expect(undoButton('Tam')).toBeVisible()
  await app.page.keyboard.press('ControlOrMeta+Z')
  await expect(undoButton('Odo')).toBeVisible()
  expect((await app.call('campaign-state', {}))?.history.undo).toBe('Add Odo')
})
