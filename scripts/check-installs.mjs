// Installs the package outside the checkout in both ways that npm offers, and uses the command.
import assert from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'

const scratch = mkdtempSync(join(tmpdir(), 'afterglow-install-'))
const env = { ...process.env, AFTERGLOW_PROFILE: join(scratch, 'profile') }
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: 'utf8' })

async function check(name, source) {
  const cwd = join(scratch, name)
  mkdirSync(cwd)
  writeFileSync(join(cwd, 'package.json'), '{}')
  run(cwd, 'npm', 'install', '--no-audit', '--no-fund', source)
  const afterglow = join(cwd, 'node_modules/.bin/afterglow')
  run(cwd, afterglow, 'new', 'sample', '--sample')
  assert(readdirSync(join(cwd, 'sample')).includes('campaign.afterglow'))

  const server = spawn(afterglow, ['serve', 'sample', '--port', '0'], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const stopped = once(server, 'exit')
  try {
    const [line] = await once(server.stdout, 'data')
    const page = await fetch(/http:\S+/.exec(line)[0])
    assert.match(await page.text(), /<script/)
  } finally {
    server.kill()
    await stopped
  }
  console.log(`Installed from ${name}: the command makes and serves a campaign.`)
}

try {
  run('.', 'npm', 'pack', '--silent', '--pack-destination', scratch)
  const archive = readdirSync(scratch).find((name) => name.endsWith('.tgz'))
  await check('an archive', join(scratch, archive))
  const commit = run('.', 'git', 'rev-parse', 'HEAD').trim()
  await check('git', `git+${pathToFileURL(process.cwd())}#${commit}`)
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
