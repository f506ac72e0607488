import { randomUUID } from 'node:crypto'
import { BrowserWindow, session } from 'electron'
import { SCHEME } from './addresses'
import { SAFE_PREFERENCES } from './security'

/** A session of its own, in memory, where none of the app's pages or the campaign's images exist. */
const PARTITION = 'printing'
const HEADERS = {
  'Content-Type': 'text/html; charset=utf-8',
  'Content-Security-Policy':
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:",
}

/** By address. A `data:` address could not hold a document with pictures. */
const documents = new Map<string, string>()
let isServing = false

export async function printPdf(html: string): Promise<Uint8Array<ArrayBuffer>> {
  if (!isServing) {
    session
      .fromPartition(PARTITION)
      .protocol.handle(SCHEME, ({ url }) => new Response(documents.get(url), { headers: HEADERS }))
    isServing = true
  }
  const address = `${SCHEME}://printing/${randomUUID()}`
  const window = new BrowserWindow({
    show: false,
    webPreferences: { ...SAFE_PREFERENCES, javascript: false, partition: PARTITION },
  })
  documents.set(address, html)
  try {
    await window.loadURL(address)
    const options = { printBackground: true, preferCSSPageSize: true }
    return new Uint8Array(await window.webContents.printToPDF(options))
  } finally {
    documents.delete(address)
    window.destroy()
  }
}
