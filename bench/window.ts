import { mkdtemp, realpath, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Browser } from '@playwright/test'
import type { Patch } from '@shared/campaign/patch'
import { App } from '../e2e/support/app'
import { browserHost } from '../e2e/support/browser-host'

/** Runs the real app, in the browser host, on a new campaign that holds `patch`. */
export async function* inWindow<Found>(
  browser: Browser,
  patch: Patch,
  measure: (app: App) => AsyncIterable<Found>,
): AsyncIterable<Found> {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'afterglow-bench-')))
  const context = await browser.newContext({ viewport: { width: 1600, height: 900 } })
  const app = new App('browser', folder, browserHost(context))
  try {
    await app.cli('new', 'Bench')
    await app.start(join(folder, 'Bench'))
    await app.change({ label: 'Fill the campaign', patch })
    yield* measure(app)
  } finally {
    await app.quit()
    await context.close()
    await rm(folder, { recursive: true, force: true, maxRetries: 3 })
  }
}
