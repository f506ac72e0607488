import { mkdtemp, realpath, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type Browser, test as base, chromium, expect } from '@playwright/test'
import { findChromium } from '../../scripts/machine.mjs'
import { App, type HostName } from './app'
import { browserHost } from './browser-host'
import { ensureDisplay } from './display'
import { electronHost } from './electron-host'
import { VIEWPORT } from './launch'
import { packagedHost } from './packaged-host'

export { expect }
export type { App }

export interface HostOption {
  host: HostName
}

/** Each test gets the app running on a fresh profile, with no campaign open. */
export const test = base.extend<{ app: App }, HostOption & { sharedBrowser: Browser | undefined }>({
  host: ['browser', { option: true, scope: 'worker' }],

  sharedBrowser: [
    async ({ host }, use) => {
      if (host === 'browser') {
        const browser = await chromium.launch({ executablePath: findChromium() })
        await use(browser)
        await browser.close()
      } else {
        const endDisplay = await ensureDisplay()
        await use(undefined)
        await endDisplay()
      }
    },
    { scope: 'worker' },
  ],

  app: async ({ host, sharedBrowser }, use, info) => {
    const folder = await realpath(await mkdtemp(join(tmpdir(), 'afterglow-e2e-')))
    const context = await sharedBrowser?.newContext({ viewport: VIEWPORT, colorScheme: null })
    const desktop = host === 'packaged' ? packagedHost : electronHost
    const app = new App(host, folder, context ? browserHost(context) : desktop)
    try {
      await app.start()
      await use(app)
      if (info.status !== info.expectedStatus) {
        await app.page.screenshot({ path: info.outputPath('failure.png'), timeout: 5000 })
      }
    } finally {
      await app.quit()
      await context?.close()
      await rm(folder, { recursive: true, force: true, maxRetries: 3 })
    }
    expect(app.problems, 'page errors and CSP violations').toEqual([])
  },
})
