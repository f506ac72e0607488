import { cache } from '@renderer/stores/cache'
import type { GameMap } from '@shared/campaign/map'
import { Refusal } from '@shared/refusal'
import { fetchPicture, loadPicture, UNREADABLE } from './picture-file'
import { drawTile, type Pyramid, TILE_SIDE, type TileAddress } from './pyramid'
import { keepTile, keptTile, storedTile } from './tile-store'

/** Up to this many pixels, a picture is simply kept in memory. */
const MOST_PIXELS_HELD = 4096 * 3072
/** A drawing is drawn afresh at each zoom, down to this many pixels across. */
const DRAWING_SIDE = 2 ** 18
const DRAWING_LEVELS_KEPT = 3

export interface Tiles {
  pyramid: Pyramid
  tile: (address: TileAddress) => Promise<ImageBitmap>
}

type Shape = Pick<GameMap, 'width' | 'height'>

export async function tilesOf(asset: string, shape: Shape): Promise<Tiles> {
  if (asset.endsWith('.svg')) return drawingTiles(asset, shape)
  const known = await cache.pictures.get(asset)
  if (known) return cachedTiles(asset, known.pixels, shape)

  const file = await fetchPicture(asset)
  const image = await loadPicture(file)
  const pixels = image.naturalWidth * image.naturalHeight
  if (pixels > MOST_PIXELS_HELD) return cachedTiles(asset, pixels, shape)
  const decoded = await createImageBitmap(file).catch(() => Promise.reject(new Refusal(UNREADABLE)))
  const pyramid = pyramidOf(asset, pixels, shape)
  return { pyramid, tile: async (at) => createImageBitmap(await drawnTile(decoded, pyramid, at)) }
}

/** Reading and drawing an SVG is most of a launch, so the tiles of its widest views are kept. */
async function drawingTiles(asset: string, shape: Shape): Promise<Tiles> {
  const file = await fetchPicture(asset)
  const { width, height } = shape
  const pixels = (DRAWING_SIDE / Math.max(width, height)) ** 2 * width * height
  const pyramid = pyramidOf(asset, pixels, shape)
  let image: Promise<HTMLImageElement> | undefined
  async function tile(at: TileAddress): Promise<ImageBitmap> {
    const isKept = at.level <= DRAWING_LEVELS_KEPT
    const kept = isKept && (await keptTile(pyramid, at))
    if (kept) return kept
    const canvas = await drawnTile(await (image ??= loadPicture(file)), pyramid, at)
    // It can be drawn again, so a full disk, or a drawing that taints its canvas, costs only time.
    if (isKept) keepTile(pyramid, at, canvas).catch(() => undefined)
    return createImageBitmap(canvas)
  }
  return { pyramid, tile }
}

function pyramidOf(asset: string, pixels: number, { width, height }: Shape): Pyramid {
  const scale = Math.sqrt(pixels / (width * height))
  const side = (length: number): number => Math.max(1, Math.round(length * scale))
  return { asset, width: side(width), height: side(height) }
}

async function cachedTiles(asset: string, pixels: number, shape: Shape): Promise<Tiles> {
  await cache.pictures.put({ asset, pixels, shownAt: Date.now() })
  const pyramid = pyramidOf(asset, pixels, shape)
  return { pyramid, tile: (at) => storedTile(pyramid, at) }
}

async function drawnTile(
  picture: CanvasImageSource,
  pyramid: Pyramid,
  at: TileAddress,
): Promise<HTMLCanvasElement> {
  // Each tile is a task of its own, so that the window answers between them.
  await new Promise((resolve) => setTimeout(resolve))
  const canvas = document.createElement('canvas')
  canvas.width = canvas.height = TILE_SIDE
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D
  pen.imageSmoothingQuality = 'high'
  drawTile(pen, picture, pyramid, at)
  return canvas
}
