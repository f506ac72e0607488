import { spawn } from 'node:child_process'
import { resolve } from 'node:path'
import buildIfStale from './build-if-stale.mjs'
import { findElectron, hasDisplay, sandboxFlags } from './machine.mjs'

// npm runs scripts from the project's root, wherever the command was typed.
const campaign = process.argv.slice(2, 3).map((dir) => resolve(process.env.INIT_CWD ?? '.', dir))

function run(command, args) {
  const child = spawn(command, [...args, ...campaign], { stdio: 'inherit' })
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal))
  return new Promise((done) => child.on('exit', (code, signal) => done({ code, signal })))
}

async function serveInstead(reason) {
  console.log(`${reason}, so Afterglow will run in your browser.`)
  return run(process.execPath, ['out/main/cli.js', 'serve'])
}

/** Exit 127 is a missing system library; the signals are Chromium giving up on its sandbox. */
const couldNotStart = ({ code, signal }) =>
  code === 127 || signal === 'SIGTRAP' || signal === 'SIGABRT'

async function start() {
  if (!hasDisplay()) return serveInstead('There is no display')
  const electron = findElectron()
  if (!electron) return serveInstead('Electron could not be downloaded')
  const outcome = await run(electron, [...sandboxFlags, '.'])
  return couldNotStart(outcome) ? serveInstead('Electron could not run here') : outcome
}

buildIfStale()
process.exitCode = (await start()).code ?? 1
