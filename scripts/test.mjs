// Runs the unit and end-to-end tests that this computer can, and says what it had to leave out.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { findChromium, findElectron, findOnPath, hasDisplay } from './machine.mjs'

const UNIT_REPORT = 'test-results/unit.json'
const skipped = []

function has(found, otherwise) {
  if (!found) skipped.push(otherwise)
  return Boolean(found)
}

function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' })
  if (status !== 0) process.exit(status ?? 1)
}

run(`vitest run --reporter=default --reporter=json --outputFile=${UNIT_REPORT}`)
const { numPendingTests } = JSON.parse(readFileSync(UNIT_REPORT, 'utf8'))
has(
  numPendingTests === 0,
  `${numPendingTests} unit tests. Those that read other programs’ files need AFTERGLOW_SAMPLES set to a folder of them.`,
)

const electron =
  has(findElectron(), 'the tests on Electron. Run “npx install-electron” while online.') &&
  has(
    hasDisplay() || findOnPath('Xvfb'),
    'the tests on Electron, which need a display. Install xvfb.',
  )
const browser = has(
  findChromium(),
  'the tests in a browser. Install Chromium, or set AFTERGLOW_CHROMIUM to its path or Chrome’s.',
)
const projects = Object.entries({ electron, browser }).filter(([, available]) => available)
if (projects.length > 0) {
  has(findOnPath('pdftotext', 'pdftotext.exe'), 'reading PDF handouts back. Install poppler-utils.')
  run(`playwright test ${projects.map(([name]) => `--project=${name}`).join(' ')}`)
}

for (const what of skipped) console.log(`Skipped ${what}`)
if (skipped.length > 0 && process.env.AFTERGLOW_NO_SKIPS) {
  console.error('AFTERGLOW_NO_SKIPS is set, so a skip is a failure.')
  process.exitCode = 1
}
