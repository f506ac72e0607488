import { cache } from '@renderer/stores/cache'
import { Refusal } from '@shared/refusal'
import { until } from '@vueuse/core'
import { shallowReactive } from 'vue'
import { fetchPicture, UNREADABLE } from './picture-file'
import { type Progress, type Pyramid, pyramidKey, type TileAddress, tileKey } from './pyramid'

const MOST_PICTURES_KEPT = 24
const NO_ROOM =
  'There is no room on this computer to prepare the map’s image. Free some disk space.'

/** By pyramid, the share of its tiles that is stored, while it is being built. */
export const building = shallowReactive(new Map<string, number>())
const builds = new Map<string, Promise<void>>()

export async function keptTile(
  pyramid: Pyramid,
  at: TileAddress,
): Promise<ImageBitmap | undefined> {
  const tile = await cache.tiles.get(tileKey(pyramid, at))
  return tile && createImageBitmap(tile.blob)
}

export async function keepTile(
  pyramid: Pyramid,
  at: TileAddress,
  canvas: HTMLCanvasElement,
): Promise<void> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve))
  if (!blob) return
  const { asset, width, height } = pyramid
  await cache.pictures.put({ asset, pixels: width * height, shownAt: Date.now() })
  await cache.tiles.put({ key: tileKey(pyramid, at), blob })
  await dropOldest()
}

/** A tile that the cache lacks, for whatever reason, is built again from the campaign's own file. */
export async function storedTile(pyramid: Pyramid, address: TileAddress): Promise<ImageBitmap> {
  const key = pyramidKey(pyramid)
  for (;;) {
    const done = building.get(key)
    const tile = await keptTile(pyramid, address)
    if (tile) return tile
    if (building.get(key) !== done) continue
    const build = builds.get(key) ?? buildPyramid(pyramid).finally(() => builds.delete(key))
    builds.set(key, build)
    await Promise.race([build, until(() => building.get(key)).changed()])
  }
}

async function buildPyramid(pyramid: Pyramid): Promise<void> {
  const key = pyramidKey(pyramid)
  const worker = new Worker(new URL('./pyramid.worker.ts', import.meta.url), { type: 'module' })
  building.set(key, 0)
  try {
    await dropOldest()
    worker.postMessage({ pyramid, file: await fetchPicture(pyramid.asset) })
    await new Promise<void>((resolve, reject) => {
      worker.onerror = () => reject(new Refusal(UNREADABLE))
      worker.onmessage = ({ data }: MessageEvent<Progress>) => {
        if ('failure' in data) reject(new Refusal(data.failure === 'store' ? NO_ROOM : UNREADABLE))
        else if (data.done < 1) building.set(key, data.done)
        else resolve()
      }
    })
  } finally {
    worker.terminate()
    building.delete(key)
  }
}

async function dropOldest(): Promise<void> {
  const newestFirst = cache.pictures.orderBy('shownAt').reverse()
  for (const { asset } of await newestFirst.offset(MOST_PICTURES_KEPT).toArray()) {
    await cache.tiles.where('key').startsWith(asset).delete()
    await cache.pictures.delete(asset)
  }
}
