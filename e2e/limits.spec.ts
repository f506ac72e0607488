import { execFile } from 'node:child_process'
import { mkdtemp, readdir, readFile, rm, truncate, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from '@playwright/test'
import { zipSync } from 'fflate'
import { CLI } from './support/launch'
import { palettePng, quarteredPng } from './support/png'

const MEMORY_CAP = '--max-old-space-size=384'
const MB = 1e6

/** A number stands for a file of so many bytes. */
type Content = string | Uint8Array | number

/** These need no window, so one host's run of them is enough. */
const ONCE = { tag: '@browser' }

/** What the command says of the file, having failed cleanly and changed nothing. */
async function refusal(content: Content, ...args: string[]): Promise<string> {
  const cwd = await mkdtemp(join(tmpdir(), 'afterglow-limits-'))
  const env = { ...process.env, AFTERGLOW_PROFILE: join(cwd, 'profile') }
  const cli = (...words: string[]) =>
    promisify(execFile)(process.execPath, [MEMORY_CAP, CLI, ...words], { cwd, env })
  const traces = async () => ({
    files: await readdir(cwd, { recursive: true }),
    journal: await readFile(join(cwd, 'Vale', 'campaign.afterglow'), 'utf8'),
  })
  try {
    await cli('new', 'Vale')
    await writeFile(join(cwd, 'given'), typeof content === 'number' ? '' : content)
    if (typeof content === 'number') await truncate(join(cwd, 'given'), content)
    const before = await traces()
    const outcome = await cli(...args, 'given').catch((error) => error)
    expect(outcome.code, outcome.stderr).toBe(1)
    expect(await traces()).toEqual(before)
    return outcome.stderr
  } finally {
    await rm(cwd, { recursive: true })
  }
}

const people = (row: string, count: number, end = '\n') =>
  `name,mp${end}${(row + end).repeat(count)}`
const repeating = (time: string, every: string) =>
  `time,event,who,what,spell level,caster level,repeat\n${time},cast,Odo,Light,1,1,${every}`
const donjon = (fields: object) =>
  JSON.stringify({ year_len: 20, n_months: 2, month_len: [10, 10], week_len: 5, ...fields })

const IMPORTS: [string, () => Content, string][] = [
  ['a file of 3 GB', () => 3000 * MB, 'over 200 MB'],
  ['a sheet of 101 MB', () => people('x'.repeat(999), 101_000), 'up to 100 MB'],
  ['too many lines', () => people('a,1', 20e6), '1,048,576 lines'],
  ['too many lines from Windows', () => people('a,1', 19e6, '\r\n'), '1,048,576 lines'],
  ['too many lines from an old Mac', () => people('a,1', 20e6, '\r'), '1,048,576 lines'],
  ['too many columns', () => `name,mp${','.repeat(20e6)}`, '1,000 columns'],
  ['too many cells', () => people(`a,1${','.repeat(900)}`, 40_000), '30,000,000 cells'],
  ['too many quotation marks', () => people(`"${'""'.repeat(40e6)}"`, 1), 'quotation marks'],
  ['a repeat each second', () => repeating('Day 1', '1s'), 'shortest repeat is one round'],
  ['too many repeats up to now', () => repeating('Day -400', '1 round'), '4,000,000 times'],
  ['deeply nested lists', () => '['.repeat(20e6) + ']'.repeat(20e6), '100 levels of nesting'],
  ['deeply nested objects', () => `${'{"a":'.repeat(9e6)}1${'}'.repeat(9e6)}`, '100 levels'],
  ['too many JSON values', () => `[${'{},'.repeat(30e6)}{}]`, '3,000,000 values'],
  ['a calendar of endless months', () => donjon({ n_months: 1e9 }), '400'],
  ['too many pixels', () => palettePng(20_000, 20_000, Buffer.alloc(1)), '20,000 × 20,000 pixels'],
  ['a picture cut short', () => quarteredPng(800, 600).subarray(0, 500), 'cut short'],
]

for (const [name, content, message] of IMPORTS) {
  test(`under a memory cap, an import refuses ${name}`, ONCE, async () => {
    expect(await refusal(content(), 'import', 'Vale')).toContain(message)
  })
}

/** Half a megabyte that would unpack to 501. It may claim to hold less. */
function swellingZip(claimed?: number): Buffer {
  const zip = Buffer.from(zipSync({ 'campaign.afterglow': new Uint8Array(501 * MB) }, { level: 1 }))
  if (claimed) zip.writeUInt32LE(claimed, zip.lastIndexOf('PK\x01\x02') + 24)
  return zip
}

const PORTABLES: [string, () => Content, string][] = [
  ['is too large', () => 3000 * MB, 'up to 500 MB'],
  ['would unpack too large', () => swellingZip(), 'up to 500 MB'],
  ['hides how large it would unpack', () => swellingZip(1000), 'damaged'],
]

for (const [name, content, message] of PORTABLES) {
  test(`under a memory cap, a portable file that ${name} is refused`, ONCE, async () => {
    expect(await refusal(content(), 'unpack')).toContain(message)
  })
}
