import { assetUrl } from '@renderer/bridge'
import type { Look } from '@shared/handouts/handout'
import type { Art } from '@shared/handouts/layout'
import type { PlayerSheet } from '@shared/handouts/sheet'
import { blankCanvas } from '@renderer/ui/blank-canvas'
import { dataUrlOf, jpegOf } from './pixels'

/** For the grey look, from 0 to 1: the usual tone of a map, and the darkest that any part gets. */
const GREY = { usual: 0.86, darkest: 0.3 }
/** Above this a pixel is the blank paper around a crop, or as good as it. */
const BLANK = 238

interface Picture {
  blob: Blob
  url: string
}

/** The pictures of the sheet last shown, so that typing in it loads none again. */
let loaded = new Map<string, Promise<Picture | undefined>>()

/** For the preview. */
export function linkedArt(sheet: PlayerSheet): Promise<Art> {
  return artOf(sheet, ({ url }) => url)
}

/** For whatever leaves the GM's window. */
export function embeddedArt(sheet: PlayerSheet): Promise<Art> {
  return artOf(sheet, ({ blob }) => dataUrlOf(blob))
}

async function artOf(
  { sections, look }: PlayerSheet,
  addressOf: (picture: Picture) => string | Promise<string>,
): Promise<Art> {
  const before = loaded
  const now = (loaded = new Map<string, Promise<Picture | undefined>>())
  const assets = new Set(sections.flatMap(({ chart }) => chart?.art ?? []))
  const entries = [...assets].map(async (asset) => {
    const loading = before.get(look + asset) ?? load(asset, look)
    now.set(look + asset, loading)
    const picture = await loading
    return picture ? [[asset, await addressOf(picture)] as const] : []
  })
  for (const [key, old] of before) {
    if (!now.has(key)) void old.then((picture) => picture && URL.revokeObjectURL(picture.url))
  }
  return new Map((await Promise.all(entries)).flat())
}

async function load(asset: string, look: Look): Promise<Picture | undefined> {
  const response = await fetch(assetUrl(asset))
  if (!response.ok) return undefined
  const crop = await response.blob()
  const blob = look === 'grey' ? await lightened(crop) : crop
  return { blob, url: URL.createObjectURL(blob) }
}

/** Grey, and bent towards white by as much as this crop needs, so a night map prints as pale as any. */
async function lightened(crop: Blob): Promise<Blob> {
  const bitmap = await createImageBitmap(crop)
  const context = blankCanvas(bitmap.width, bitmap.height)
  context.drawImage(bitmap, 0, 0)
  const image = context.getImageData(0, 0, bitmap.width, bitmap.height)
  bitmap.close()
  const pixels = new Uint32Array(image.data.buffer)
  let total = 0
  let count = 0
  for (const pixel of pixels) {
    const tone = toneOf(pixel)
    if (tone > BLANK) continue
    total += tone
    count++
  }
  const mean = Math.max(1, count ? total / count : BLANK) / BLANK
  const bend = Math.atanh((GREY.usual - GREY.darkest) / (1 - GREY.darkest)) / mean
  const greys = Uint32Array.from({ length: 256 }, (_, tone) => {
    const lifted = Math.tanh((bend * Math.min(tone, BLANK)) / BLANK) / Math.tanh(bend)
    return 0xff000000 + 0x010101 * Math.round(255 * (GREY.darkest + (1 - GREY.darkest) * lifted))
  })
  for (let at = 0; at < pixels.length; at++) {
    pixels[at] = greys[toneOf(pixels[at] as number)] as number
  }
  context.putImageData(image, 0, 0)
  return jpegOf(context)
}

function toneOf(pixel: number): number {
  return (77 * (pixel & 255) + 150 * ((pixel >> 8) & 255) + 29 * ((pixel >> 16) & 255)) >> 8
}
