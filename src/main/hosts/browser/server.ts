import { randomBytes, timingSafeEqual } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import { encode } from '@msgpack/msgpack'
import { Hono } from 'hono'
import { type SSEStreamingApi, streamSSE } from 'hono/streaming'
import { BROADCAST_CHANNEL, CALL_CHANNEL } from '@shared/contract/wire'
import type { Authority } from '../../authority/authority'
import { servePage } from '../pages'
import { WindowLink } from '../window-link'

const LOOPBACK = '127.0.0.1'

export interface BrowserHost {
  url: string
  stop: () => void
}

/**
 * The token is the first part of every path. A cookie would also be sent to every other program
 * that listens on this computer.
 */
export async function startBrowserHost(
  authority: Authority,
  pagesFolder: string,
  port: number,
): Promise<BrowserHost> {
  const server = createServer()
  await once(server.listen(port, LOOPBACK), 'listening')
  const host = `${LOOPBACK}:${(server.address() as AddressInfo).port}`
  const token = randomBytes(24).toString('hex')
  const app = guarded(host, token).route(`/${token}`, routes(authority))
  app.get('*', ({ req }) => servePage(authority, pagesFolder, req.path.slice(token.length + 2)))
  server.on('request', getRequestListener(app.fetch))
  return { url: `http://${host}/${token}/`, stop: () => stop(server) }
}

function guarded(host: string, token: string): Hono {
  const prefix = Buffer.from(`/${token}/`)
  const origin = `http://${host}`
  return new Hono().use(async (context, next) => {
    const { req } = context
    const allowed =
      req.header('Host') === host &&
      (req.header('Origin') ?? origin) === origin &&
      timingSafeEqual(Buffer.concat([Buffer.from(req.path)], prefix.length), prefix)
    return allowed
      ? next()
      : context.text('Open the address that Afterglow printed when it started.', 403)
  })
}

function routes(authority: Authority): Hono {
  const windows = new Set<SSEStreamingApi>()
  const link = new WindowLink(authority, (data) => {
    for (const stream of windows) void stream.writeSSE({ data })
  })
  return new Hono()
    .post(`/${CALL_CHANNEL}`, async ({ req }) => {
      const reply = await link.answer(new Uint8Array(await req.arrayBuffer()))
      return new Response(encode(reply, { ignoreUndefined: true }))
    })
    .get(`/${BROADCAST_CHANNEL}`, (context) =>
      streamSSE(context, async (stream) => {
        windows.add(stream)
        void stream.writeSSE({ event: 'hello', data: link.message({ type: 'opened' }) })
        await new Promise<void>((resolve) => stream.onAbort(resolve))
        windows.delete(stream)
      }),
    )
}

function stop(server: Server): void {
  server.close()
  server.closeAllConnections()
}
