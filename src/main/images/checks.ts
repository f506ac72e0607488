import { createHash } from 'node:crypto'
import { imageSize } from 'image-size'
import { IMAGE_LIMITS, type StoredImage } from '@shared/contract/assets'
import { Refusal } from '@shared/refusal'
import { figure } from '@shared/words'
import { isCutShort } from './cut-short'

const TYPES = ['png', 'jpg', 'webp', 'svg']
/** EXIF orientations from this one up turn the picture on its side. */
const FIRST_SIDEWAYS = 5
const LONGEST_HEADER = 4e6
const LONGEST_SVG_PREAMBLE = 100_000

/** Checks an image by its header alone, so that a huge one is refused before it is decoded. */
export function describeImage(bytes: Uint8Array): StoredImage {
  if (bytes.length > IMAGE_LIMITS.bytes) {
    throw new Refusal(
      `That file is over ${IMAGE_LIMITS.bytes / 1e6} MB. Save the map as a JPEG or WebP, or at a smaller size.`,
    )
  }
  const { type = '', width = 0, height = 0, orientation = 1 } = readHeader(bytes)
  if (!TYPES.includes(type) || !(width > 0 && height > 0)) {
    throw new Refusal(
      'That file is not an image that Afterglow can read. Choose a PNG, JPEG, WebP or SVG.',
    )
  }
  if (width * height > IMAGE_LIMITS.pixels || Math.max(width, height) > IMAGE_LIMITS.side) {
    const side = figure(Math.sqrt(IMAGE_LIMITS.pixels))
    throw new Refusal(
      `That image is ${figure(width)} × ${figure(height)} pixels, too large to show. Scale it down to fit ${side} × ${side}.`,
    )
  }
  const asset = `${createHash('sha256').update(bytes).digest('hex')}.${type}`
  return orientation >= FIRST_SIDEWAYS
    ? { asset, width: height, height: width }
    : { asset, width, height }
}

export function checkNotCutShort(bytes: Uint8Array): void {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  if (isCutShort(readHeader(bytes).type ?? '', file)) {
    throw new Refusal('That image is cut short. Download or export it again.')
  }
}

/** A sheet may hold an SVG in a cell, but does not start with one. */
export function isImage(bytes: Uint8Array): boolean {
  const { type = '' } = readHeader(bytes)
  const isMarkup = Buffer.from(bytes.subarray(0, 1000)).toString().trimStart().startsWith('<')
  return TYPES.includes(type) && (type !== 'svg' || isMarkup)
}

function readHeader(bytes: Uint8Array): Partial<ReturnType<typeof imageSize>> {
  // The library slices as it scans, which copies a plain array each time but not a Buffer.
  const header = Buffer.from(bytes.buffer, bytes.byteOffset, Math.min(bytes.length, LONGEST_HEADER))
  try {
    return imageSize(svgRoot(header) ?? header)
  } catch {
    return {}
  }
}

/** The library misses a root after a long licence comment, and a `viewBox` written with commas. */
function svgRoot(header: Buffer): Buffer | undefined {
  const text = header.toString('utf8', 0, LONGEST_SVG_PREAMBLE).trimStart()
  const start = text.startsWith('<') ? text.search(/<(svg|html)[\s>]/i) : -1
  if (start < 0) return undefined
  const root = text.slice(start, text.indexOf('>', start))
  const sizes = [...root.matchAll(/\s(width|height|viewBox)=["']([^"']*)/g)].map(
    ([, name, value = '']) => `${name}="${value.trim().replace(/[\s,]+/g, ' ')}"`,
  )
  return Buffer.from(`${root.slice(0, 4)} ${sizes.join(' ')}>`)
}
