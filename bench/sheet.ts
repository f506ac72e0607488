import { execFile } from 'node:child_process'
import { writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { readCampaign } from '@main/hosts/cli/campaign-access'
import { exportSheet } from '@shared/sheets/export-sheet'
import { CLI } from '../e2e/support/launch'
import { inputToPaint, type Timing } from './stopwatch'
import { beside, byTurns, median, type Suite, within } from './suite'
import type { Workshop } from './workshop'

const ROWS = 100_000
const PEER = 'Papa Parse alone'
const PARSE = `const Papa = require('papaparse')
  const start = performance.now()
  Papa.parse(fs.readFileSync(process.argv[1], 'utf8'))
  performance.now() - start`

const node = (...args: string[]) => promisify(execFile)(process.execPath, args)

/** Start-up is what a question costs on the same campaign while it is still empty. */
async function onCommandLine(workshop: Workshop, path: string): Promise<Timing> {
  const folder = await workshop.campaign(0)
  const time = async (...args: string[]): Promise<number> => {
    const start = performance.now()
    await node(CLI, ...args)
    return performance.now() - start
  }
  const startUp = await time('date', folder)
  return { ms: (await time('import', folder, path)) - startUp, blocked: 0 }
}

/** From choosing the file to its preview, and from Enter to the notice that it is in. */
async function inWindow(workshop: Workshop, path: string): Promise<Timing> {
  await using app = await workshop.start(0)
  const { page } = app
  const choosing = page.waitForEvent('filechooser')
  await page.keyboard.press('ControlOrMeta+I')
  const chooser = await choosing
  const choose = async (): Promise<void> => {
    // The chooser's own events never reach the page, so a key starts the clock.
    await page.keyboard.press('Shift')
    await chooser.setFiles(path)
  }
  const reading = await inputToPaint(page, choose, { selector: '.summary', text: 'new events' })
  const saving = await inputToPaint(page, () => page.keyboard.press('Enter'), {
    selector: '[role=status]',
    text: 'Imported',
  })
  return { ms: reading.ms + saving.ms, blocked: Math.max(reading.blocked, saving.blocked) }
}

export const sheet: Suite = async function* ({ workshop }) {
  const campaign = await readCampaign(dirname(await workshop.journal(ROWS)))
  const path = join(await workshop.newFolder(), 'events.csv')
  await writeFile(path, exportSheet(campaign, 'events'))
  const runs = await byTurns(3, {
    peer: async () => ({ ms: Number((await node('-p', PARSE, path)).stdout), blocked: 0 }),
    commandLine: () => onCommandLine(workshop, path),
    window: () => inWindow(workshop, path),
  })
  const ms = (run: keyof typeof runs): number => median(runs[run].map((timing) => timing.ms))
  const name = `Import ${ROWS.toLocaleString('en')} rows`
  yield beside(within(`${name} on the command line`, ms('commandLine')), PEER, ms('peer'), 5)
  yield beside(within(`${name} in the window`, ms('window')), PEER, ms('peer'), 5)
  const blocked = median(runs.window.map((timing) => timing.blocked))
  yield within(`${name}, longest block without progress`, blocked, 100)
}
