import { spawn } from 'node:child_process'
import { join } from 'node:path'
import type { BrowserContext, Page } from '@playwright/test'
import { CLI, type Launch, printed, stop } from './launch'

async function saveDownload(page: Page, action: () => Promise<unknown>, folder: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()])
  const path = join(folder, download.suggestedFilename())
  await download.saveAs(path)
  return path
}

/** Restarts keep the context and the port, so the page finds its storage again. */
export function browserHost(context: BrowserContext): Launch {
  let port = '0'
  return async (env, args) => {
    const server = spawn(process.execPath, [CLI, 'serve', '--port', port, ...args], {
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    })
    const url = await printed(server, server.stdout, /http:\S+(?=\n)/)
    port = new URL(url).port
    const page = await context.newPage()
    await page.goto(url, { waitUntil: 'commit' })
    return {
      page,
      download: (action, folder) => saveDownload(page, action, folder),
      async quit() {
        await Promise.all(context.pages().map((open) => open.close()))
        await stop(server)
      },
    }
  }
}
