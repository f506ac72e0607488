import { writeFileSync } from 'node:fs'
import { type OutgoingHttpHeaders, request } from 'node:http'
import { join } from 'node:path'
import { encode } from '@msgpack/msgpack'
import { expect, it, onTestFinished } from 'vitest'
import { newAuthority, scratchFolder } from '../../campaigns.fixture'
import { startBrowserHost } from './server'

const CREATE = encode({ name: 'campaign-create', input: { name: 'Harbour' } })

async function running() {
  const [authority, pages] = [newAuthority(), scratchFolder()]
  writeFileSync(join(pages, 'index.html'), 'Afterglow')
  const host = await startBrowserHost(authority, pages, 0)
  onTestFinished(host.stop)
  const { hostname, port, pathname: root, origin } = new URL(host.url)
  const status = (path: string, headers: OutgoingHttpHeaders = {}, body?: Uint8Array) =>
    new Promise((resolve, reject) => {
      const options = { hostname, port, path, headers, method: body ? 'POST' : 'GET' }
      request(options, (response) => resolve(response.resume().statusCode))
        .on('error', reject)
        .end(body)
    })
  return { authority, hostname, port, root, origin, status }
}

it('serves its own page, on loopback', async () => {
  const { authority, hostname, root, origin, status } = await running()
  expect(hostname).toBe('127.0.0.1')
  expect(await status(root)).toBe(200)
  expect(await status(`${root}call`, { origin }, CREATE)).toBe(200)
  expect(authority.store).toBeDefined()
})

it('refuses a wrong token, Host or Origin on every route', async () => {
  const { authority, port, root, status } = await running()
  const wrongRoot = root.replace(/\w/, 'z')
  for (const [path, body] of [[''], ['broadcasts'], ['call', CREATE]] as const) {
    expect(await status(`/${path}`, {}, body)).toBe(403)
    expect(await status(wrongRoot + path, {}, body)).toBe(403)
    expect(await status(root + path, { host: `elsewhere.test:${port}` }, body)).toBe(403)
    expect(await status(root + path, { origin: 'http://127.0.0.1:1' }, body)).toBe(403)
    expect(await status(root + path, { origin: 'null' }, body)).toBe(403)
  }
  expect(authority.store).toBeUndefined()
})
