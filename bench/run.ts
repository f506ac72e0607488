import { randomInt } from 'node:crypto'
import { parseArgs } from 'node:util'
import { chromium } from '@playwright/test'
import buildIfStale from '../scripts/build-if-stale.mjs'
import { findChromium } from '../scripts/machine.mjs'
import { handouts } from './handouts'
import { jump } from './jump'
import { overlay } from './overlay'
import { overlayFrames } from './overlay-frames'
import type { Result, Suite } from './suite'

/** Name some after `--` to run only those. */
const SUITES: Record<string, Suite> = { overlay, frames: overlayFrames, jump, handouts }

function lineOf({ name, ms, peer, peerMs, target, met }: Result): string {
  const rival = peerMs && `${peer} ${peerMs.toFixed(1)} ms (${(peerMs / ms).toFixed(1)}×)`
  const verdict = target && `${met ? 'met' : 'MISSED'}: ${target}`
  return [`${name}: ${ms.toFixed(1)} ms`, rival, verdict].filter(Boolean).join('; ')
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: { json: { type: 'boolean' }, seed: { type: 'string' } },
    allowPositionals: true,
  })
  const suites = (positionals.length > 0 ? positionals : Object.keys(SUITES)).map((name) => {
    const suite = SUITES[name]
    if (!suite) throw new Error(`Choose suites from: ${Object.keys(SUITES).join(', ')}.`)
    return suite
  })
  const seed = Number(values.seed ?? randomInt(2 ** 31))
  buildIfStale()
  const browser = await chromium.launch({ executablePath: findChromium() })
  console.log(`Seed ${seed}, Chromium ${browser.version()}`)
  const results: Result[] = []
  try {
    for (const suite of suites) {
      for await (const result of suite({ browser, seed })) {
        console.log(lineOf(result))
        results.push(result)
      }
    }
  } finally {
    await browser.close()
  }
  if (values.json) console.log(JSON.stringify(results))
}

void main()
