import { spawn } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { chromium, expect } from '@playwright/test'
import { sandboxFlags } from '../../scripts/machine.mjs'
import { type Launch, printed, stop, VIEWPORT } from './launch'

export const PACKAGED_APP = process.env.AFTERGLOW_PACKAGED ?? 'dist/linux-unpacked/afterglow'

/** Its fuses shut out Node's inspector, so it is driven as a browser is. */
export const packagedHost: Launch = async (env, args) => {
  const child = spawn(PACKAGED_APP, [...sandboxFlags, '--remote-debugging-port=0', ...args], {
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  const url = await printed(child, child.stderr, /ws:\S+(?=\r?\n)/)
  const browser = await chromium.connectOverCDP(url, { noDefaults: true })
  const [context] = browser.contexts()
  if (!context) throw new Error('The packaged app has no window.')
  const page = context.pages()[0] ?? (await context.waitForEvent('page'))
  await page.setViewportSize(VIEWPORT)
  return {
    page,
    async download(action, downloadPath) {
      const devtools = await context.newCDPSession(page)
      await devtools.send('Page.setDownloadBehavior', { behavior: 'allow', downloadPath })
      await action()
      const finished = () =>
        readdirSync(downloadPath).find((name) => !/^\.|\.crdownload$/.test(name))
      await expect.poll(finished).toBeDefined()
      return join(downloadPath, finished() ?? '')
    },
    async quit() {
      await browser.close()
      await stop(child)
    },
  }
}
