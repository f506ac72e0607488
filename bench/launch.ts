import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { CLI } from '../e2e/support/launch'
import { sandboxFlags } from '../scripts/machine.mjs'
import { beside, byTurns, median, type Suite, within } from './suite'

const ROUNDS = 7
const run = promisify(execFile)

export const launch: Suite = async function* ({ workshop }) {
  const { electron } = workshop
  if (!electron) return console.log('Launch is left out: it needs Electron.')
  const folder = await workshop.newFolder()
  const sample = join(folder, 'Sample')
  await run(process.execPath, [CLI, 'new', sample, '--sample'])

  const time = async (profile: string, ...campaign: string[]): Promise<number> => {
    const env = { ...process.env, AFTERGLOW_PROFILE: join(folder, profile) }
    const args = [...sandboxFlags, 'bench/launch-probe.cjs', ...campaign]
    const start = Date.now()
    const { stdout } = await run(electron, args, { env, timeout: 60_000 })
    return Number(/drawn at (\d+)/.exec(stdout)?.[1]) - start
  }
  await time('app', sample)
  const { app, first, empty } = await byTurns(ROUNDS, {
    app: () => time('app', sample),
    first: (round) => time(`first-${round}`, sample),
    empty: () => time('empty'),
  })
  const result = within('Launch to a drawn sample map', median(app))
  yield beside(result, 'an empty Electron window', median(empty), 1.5)
  const cold = within('The very first launch, with nothing cached', median(first))
  yield beside(cold, 'an empty Electron window', median(empty), 1.5)
}
