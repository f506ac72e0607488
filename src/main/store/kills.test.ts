import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import fc from 'fast-check'
import { build } from 'vite'
import { expect, it } from 'vitest'
import { aliases } from '../../../aliases'
import { namesOf, scratchFolder, storeWith } from '../campaigns.fixture'
import { Store } from './store'

const KILLS = 200

async function bundledWriter(): Promise<string> {
  const outDir = scratchFolder()
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: aliases },
    ssr: { noExternal: true },
    build: {
      ssr: 'src/main/store/endless-writer.fixture.ts',
      outDir,
      rolldownOptions: { output: { format: 'cjs', entryFileNames: 'writer.cjs' } },
    },
  })
  return join(outDir, 'writer.cjs')
}

it(`loses nothing acknowledged when killed ${KILLS} times`, { timeout: 600_000 }, async () => {
  const writer = await bundledWriter()
  const first = await storeWith()
  await first.close()
  for (const pause of fc.sample(fc.noBias(fc.nat(20)), KILLS)) {
    const child = spawn(process.execPath, [writer, first.folder], {
      stdio: ['ignore', 'pipe', 'inherit'],
    })
    const closed = once(child, 'close')
    let printed = ''
    await Promise.race([
      closed,
      once(
        child.stdout.on('data', (text) => (printed += text)),
        'data',
      ),
    ])
    await delay(pause)
    expect(child.kill('SIGKILL')).toBe(true)
    await closed

    const acknowledged = Number(printed.trim().split('\n').at(-1))
    const store = await Store.open(first.folder)
    expect([acknowledged, acknowledged + 1]).toContain(store.campaign.now)
    expect(namesOf(store.campaign)).toEqual([String(store.campaign.now)])
    expect(store.notices.join()).not.toContain('damaged')
    await store.close()
  }
  expect(readdirSync(first.folder).sort()).toEqual(['backups', 'campaign.afterglow'])
})
