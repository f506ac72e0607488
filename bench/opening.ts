import { execFile } from 'node:child_process'
import { dirname } from 'node:path'
import { promisify } from 'node:util'
import type { App } from '../e2e/support/app'
import { CLI } from '../e2e/support/launch'
import { inputToPaint, MAP_DRAWN, type Timing } from './stopwatch'
import { beside, byTurns, events, median, type Result, type Suite, within } from './suite'
import type { Workshop } from './workshop'

const ROUNDS = 5
const [SMALL, LARGE, HUGE] = [1000, 100_000, 1_000_000]
const PEER = 'a bare read and JSON.parse'
const PRINT_PEAK = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`

function node(...args: string[]): Promise<{ stdout: string; stderr: string }> {
  return promisify(execFile)(process.execPath, args, { maxBuffer: Infinity })
}

async function bareParse(journal: string): Promise<number> {
  return Number((await node('bench/bare-parse.mjs', journal)).stdout)
}

async function askForAuras(journal: string): Promise<{ ms: number; megabytes: number }> {
  const start = performance.now()
  const { stderr } = await node('--import', PRINT_PEAK, CLI, 'auras', dirname(journal), '--json')
  return { ms: performance.now() - start, megabytes: Number(stderr) / 1024 }
}

/** Start-up is what the same command costs on an empty campaign. */
async function* onCommandLine(workshop: Workshop): AsyncIterable<Result> {
  const ask = async (count: number) => askForAuras(await workshop.journal(count))
  const runs = await byTurns(ROUNDS, {
    empty: () => ask(0),
    large: () => ask(LARGE),
    peer: async () => ({ ms: await bareParse(await workshop.journal(LARGE)), megabytes: 0 }),
    huge: () => ask(HUGE),
  })
  const cost = (size: 'large' | 'huge', of: 'ms' | 'megabytes'): number =>
    median(runs[size].map((run) => run[of])) - median(runs.empty.map((run) => run[of]))
  const name = (count: number): string => `Opening ${events(count)} on the command line`
  const peerMs = median(runs.peer.map(({ ms }) => ms))
  yield beside(within(name(LARGE), cost('large', 'ms')), PEER, peerMs, 4)
  yield beside(within(name(HUGE), cost('huge', 'ms')), events(LARGE), cost('large', 'ms'), 12)
  const peak = within(`${name(HUGE)}, peak memory`, cost('huge', 'megabytes'), undefined, 'MB')
  yield beside(peak, events(LARGE), cost('large', 'megabytes'), 12)
}

/** From Enter in the dialog until the map is drawn with its auras. */
export async function openInWindow(app: App, folder: string): Promise<Timing> {
  const { page } = app
  await app.call('campaign-close', {})
  await page.getByRole('button', { name: 'New campaign' }).waitFor()
  await page.keyboard.press('ControlOrMeta+O')
  await page.getByLabel('Campaign folder').fill(folder)
  return inputToPaint(page, () => page.keyboard.press('Enter'), MAP_DRAWN)
}

/** Each opening is an app's first, as it is for a GM. */
async function* inWindow(workshop: Workshop): AsyncIterable<Result> {
  const open = async (count: number): Promise<Timing> => {
    await using app = await workshop.start()
    return await openInWindow(app, await workshop.campaign(count))
  }
  const runs = await byTurns(3, {
    small: () => open(SMALL),
    large: () => open(LARGE),
    peer: async () => ({ ms: await bareParse(await workshop.journal(LARGE)), blocked: 0 }),
    huge: () => open(HUGE),
  })
  const ms = (run: keyof typeof runs): number => median(runs[run].map((timing) => timing.ms))
  const name = (count: number): string => `Opening ${events(count)} in the window`
  yield within(name(SMALL), ms('small'))
  yield beside(within(name(LARGE), ms('large')), PEER, ms('peer'), 4)
  yield beside(within(name(HUGE), ms('huge')), events(LARGE), ms('large'), 12)
  const blocked = median(runs.huge.map((timing) => timing.blocked))
  yield within(`${name(HUGE)}, longest block without progress`, blocked, 100)
}

export const opening: Suite = async function* ({ workshop }) {
  yield* onCommandLine(workshop)
  yield* inWindow(workshop)
}
