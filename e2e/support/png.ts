import { crc32, deflateSync } from 'node:zlib'

/** Top left, top right, bottom left, bottom right. */
export const QUARTER_COLOURS = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 0],
]

function chunk(type: string, content: Buffer): Buffer {
  const framed = Buffer.concat([Buffer.alloc(4), Buffer.from(type), content, Buffer.alloc(4)])
  framed.writeUInt32BE(content.length)
  framed.writeUInt32BE(crc32(framed.subarray(4, -4)), framed.length - 4)
  return framed
}

/** A picture of any size whose quarters each have a colour of their own. */
export function quarteredPng(width: number, height: number): Buffer {
  const rows = Buffer.alloc((width + 1) * height)
  for (let y = 0; y < height; y++) {
    const [start, left] = [y * (width + 1) + 1, y < height / 2 ? 0 : 2]
    rows.fill(left, start, start + width).fill(left + 1, start + (width >> 1), start + width)
  }
  return palettePng(width, height, rows)
}

/** Each row is a zero, and then an index into those colours for each pixel. */
export function palettePng(width: number, height: number, rows: Buffer): Buffer {
  // After the size come 8 bits a pixel, from a palette.
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 3, 0, 0, 0])
  header.writeUInt32BE(width)
  header.writeUInt32BE(height, 4)
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    chunk('PLTE', Buffer.from(QUARTER_COLOURS.flat())),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.alloc(0)),
  ])
}
