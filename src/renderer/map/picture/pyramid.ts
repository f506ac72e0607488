export const TILE_SIDE = 512

/** A picture at the size, in pixels, that has its map's proportions. */
export interface Pyramid {
  asset: string
  width: number
  height: number
}

/** Level 0 fits one tile, and each after it is twice as large. */
export interface TileAddress {
  level: number
  column: number
  row: number
}

/** The worker's news: how much is stored, from 0 to 1, or why it stopped. */
export type Progress = { done: number } | { failure: 'decode' | 'store' }

/** The level at which one pixel of a tile is one of the picture. */
export function fullLevel({ width, height }: Pyramid): number {
  return Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / TILE_SIDE)))
}

export function pyramidKey({ asset, width, height }: Pyramid): string {
  return `${asset} ${width} ${height}`
}

export function tileKey(pyramid: Pyramid, { level, column, row }: TileAddress): string {
  return `${pyramidKey(pyramid)} ${level} ${column} ${row}`
}

/** Draws a whole picture so that one tile's share of it fills the canvas. */
export function drawTile(
  pen: CanvasDrawImage,
  picture: CanvasImageSource,
  pyramid: Pyramid,
  { level, column, row }: TileAddress,
): void {
  const scale = 2 ** (level - fullLevel(pyramid))
  const { width, height } = pyramid
  pen.drawImage(picture, -column * TILE_SIDE, -row * TILE_SIDE, width * scale, height * scale)
}
