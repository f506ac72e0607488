import { blankCanvas } from '@renderer/ui/blank-canvas'
import { cache } from '@renderer/stores/cache'
import {
  drawTile,
  fullLevel,
  type Progress,
  type Pyramid,
  TILE_SIDE,
  type TileAddress,
  tileKey,
} from './pyramid'

const TILES_PER_WRITE = 12
const JPEG_QUALITY = 0.92

const report = (progress: Progress): void => postMessage(progress)

/** The picture for each level. Halving step by step averages every pixel, so nothing shimmers. */
function halvings(picture: ImageBitmap, levels: number): ImageBitmap[] {
  if (levels === 0) return [picture]
  const pen = blankCanvas(Math.ceil(picture.width / 2), Math.ceil(picture.height / 2))
  pen.drawImage(picture, 0, 0, pen.canvas.width, pen.canvas.height)
  return [...halvings(pen.canvas.transferToImageBitmap(), levels - 1), picture]
}

/** Coarsest first, so that the whole map shows early and then sharpens. */
function addressesOf(pyramid: Pyramid): TileAddress[] {
  const addresses: TileAddress[] = []
  for (let level = 0; level <= fullLevel(pyramid); level++) {
    const side = TILE_SIDE * 2 ** (fullLevel(pyramid) - level)
    for (let row = 0; row * side < pyramid.height; row++) {
      for (let column = 0; column * side < pyramid.width; column++) {
        addresses.push({ level, column, row })
      }
    }
  }
  return addresses
}

/** JPEG is far quicker and smaller, but cannot be see-through. */
function encode(pen: OffscreenCanvasRenderingContext2D): Promise<Blob> {
  const { data } = pen.getImageData(0, 0, TILE_SIDE, TILE_SIDE)
  let alpha = 3
  while (data[alpha] === 255) alpha += 4
  const type = alpha > data.length ? 'image/jpeg' : 'image/png'
  return pen.canvas.convertToBlob({ type, quality: JPEG_QUALITY })
}

async function storeTiles(pyramid: Pyramid, pictures: ImageBitmap[]): Promise<void> {
  const addresses = addressesOf(pyramid)
  const pen = blankCanvas(TILE_SIDE, TILE_SIDE)
  for (let first = 0; first < addresses.length; first += TILES_PER_WRITE) {
    const tiles = addresses.slice(first, first + TILES_PER_WRITE).map(async (address) => {
      pen.clearRect(0, 0, TILE_SIDE, TILE_SIDE)
      drawTile(pen, pictures[address.level] as ImageBitmap, pyramid, address)
      return { key: tileKey(pyramid, address), blob: await encode(pen) }
    })
    await cache.tiles.bulkPut(await Promise.all(tiles))
    report({ done: (first + tiles.length) / addresses.length })
  }
}

addEventListener('message', async ({ data }: MessageEvent<{ pyramid: Pyramid; file: Blob }>) => {
  const pictures = await createImageBitmap(data.file)
    .then((picture) => halvings(picture, fullLevel(data.pyramid)))
    .catch(() => report({ failure: 'decode' }))
  if (pictures) await storeTiles(data.pyramid, pictures).catch(() => report({ failure: 'store' }))
})
