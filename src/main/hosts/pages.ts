import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { getMimeType } from 'hono/utils/mime'
import { assetSchema } from '@shared/campaign/fields'
import { ASSET_PATH } from '@shared/contract/assets'
import type { Authority } from '../authority/authority'
import { ASSETS } from '../store/layout'

const PAGE_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "connect-src 'self' blob: data:",
  "img-src 'self' blob: data:",
  "font-src 'self' data:",
  "style-src 'self' 'unsafe-inline'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

/** An SVG is someone else's document: even opened by itself, it runs nothing and fetches nothing. */
const ASSET_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; sandbox"

/** No part may start with a dot or hold an escape, so no path leads out of the folder. */
const PAGE_PATH = /^([\w-][\w.-]*\/)*[\w-][\w.-]*$/

/** Answers a path, given without its first slash, with a built file or one of the campaign's images. */
export async function servePage(
  authority: Authority,
  pagesFolder: string,
  path: string,
): Promise<Response> {
  if (path.startsWith(ASSET_PATH)) {
    const asset = assetSchema.safeParse(path.slice(ASSET_PATH.length)).data
    const folder = authority.store?.folder
    return asset && folder ? serveFile(join(folder, ASSETS, asset), ASSET_POLICY) : notFound()
  }
  const page = path || 'index.html'
  return PAGE_PATH.test(page) ? serveFile(join(pagesFolder, page), PAGE_POLICY) : notFound()
}

async function serveFile(path: string, policy: string): Promise<Response> {
  const body = await readFile(path).catch(() => undefined)
  if (!body) return notFound()
  return new Response(body, {
    headers: {
      'Content-Type': getMimeType(path) ?? 'application/octet-stream',
      'Content-Security-Policy': policy,
      'Cross-Origin-Resource-Policy': 'same-origin',
      'Referrer-Policy': 'same-origin',
      'X-Content-Type-Options': 'nosniff',
    },
  })
}

function notFound(): Response {
  return new Response('Not found', { status: 404 })
}
