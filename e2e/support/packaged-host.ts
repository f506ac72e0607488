import { spawn } from 'node:child_process'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { sandboxFlags } from '../../scripts/machine.mjs'
import { type Launch, printed, stop, VIEWPORT } from './launch'

/** Its fuses shut out Node's inspector, so it is driven as a browser is. */
export const packagedHost: Launch = async (env, args) => {
  const program = process.env.AFTERGLOW_PACKAGED ?? 'dist/linux-unpacked/afterglow'
  const child = spawn(program, [...sandboxFlags, '--remote-debugging-port=0', ...args], {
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
      const devtools = await browser.newBrowserCDPSession()
      await devtools.send('Browser.setDownloadBehavior', {
        behavior: 'allow',
        downloadPath,
        eventsEnabled: true,
      })
      const saved = new Promise<string>((resolve) => {
        devtools.once('Browser.downloadWillBegin', ({ suggestedFilename }) => {
          devtools.on('Browser.downloadProgress', ({ state }) => {
            if (state === 'completed') resolve(join(downloadPath, suggestedFilename))
          })
        })
      })
      await action()
      return saved.finally(() => devtools.detach())
    },
    async quit() {
      await browser.close()
      await stop(child)
    },
  }
}
