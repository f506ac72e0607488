import { randomInt } from 'node:crypto'
import { parseArgs } from 'node:util'
import { chromium } from '@playwright/test'
import { ensureDisplay } from '../e2e/support/display'
import buildIfStale from '../scripts/build-if-stale.mjs'
import { findChromium, findElectron, findOnPath, hasDisplay } from '../scripts/machine.mjs'
import { actions } from './actions'
import { handouts } from './handouts'
import { jump } from './jump'
import { largeMap } from './large-map'
import { launch } from './launch'
import { lists } from './lists'
import { memory } from './memory'
import { opening } from './opening'
import { overlay } from './overlay'
import { overlayFrames } from './overlay-frames'
import { sheet } from './sheet'
import type { Result, Suite } from './suite'
import { Workshop } from './workshop'

/** Name some after `--` to run only those. */
const SUITES: Record<string, Suite> = {
  overlay,
  frames: overlayFrames,
  map: largeMap,
  opening,
  launch,
  actions,
  jump,
  sheet,
  handouts,
  memory,
  lists,
}

function lineOf({ name, ms, unit = 'ms', peer, peerMs, target, met }: Result): string {
  const ratio = (of: number): string =>
    ms < of ? `1/${(of / ms).toFixed(1)} of it` : `${(ms / of).toFixed(1)}× it`
  const rival = peerMs && `${peer} ${peerMs.toFixed(1)} ${unit} (${ratio(peerMs)})`
  const verdict = target && `${met ? 'met' : 'MISSED'}: ${target}`
  return [`${name}: ${ms.toFixed(1)} ${unit}`, rival, verdict].filter(Boolean).join('; ')
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: {
      json: { type: 'boolean' },
      seed: { type: 'string' },
      'scrub-seconds': { type: 'string', default: '30' },
    },
    allowPositionals: true,
  })
  const suites = (positionals.length > 0 ? positionals : Object.keys(SUITES)).map((name) => {
    const suite = SUITES[name]
    if (!suite) throw new Error(`Choose suites from: ${Object.keys(SUITES).join(', ')}.`)
    return suite
  })
  const scrubSeconds = Number(values['scrub-seconds'])
  if (!(scrubSeconds > 0)) throw new Error('Give --scrub-seconds a number above 0.')
  const seed = Number(values.seed ?? randomInt(2 ** 31))
  buildIfStale()
  const browser = await chromium.launch({ executablePath: findChromium() })
  console.log(`Seed ${seed}, Chromium ${browser.version()}`)
  const electron = hasDisplay() || findOnPath('Xvfb') ? findElectron() : undefined
  const endDisplay = electron ? await ensureDisplay() : undefined
  const workshop = new Workshop(seed, browser, electron)
  console.log(`The app runs in ${await workshop.describeHost()}`)
  const results: Result[] = []
  try {
    for (const suite of suites) {
      for await (const result of suite({ browser, seed, workshop, scrubSeconds })) {
        console.log(lineOf(result))
        results.push(result)
      }
    }
  } finally {
    await browser.close()
    await endDisplay?.()
    await workshop.clear()
  }
  if (values.json) console.log(JSON.stringify(results))
}

void main()
