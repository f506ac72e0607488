const PNG_END = Buffer.from('\0\0\0\0IEND', 'latin1')
const JPEG_END = Buffer.from([0xff, 0xd9])
const JPEG_MARKER = 0xff
const JPEG_PIXELS = 0xda
/** A WebP states its length, less this much. */
const RIFF_HEADER = 8

/** For each type of image, whether a file with a sound header reaches its end. */
const IS_WHOLE: Partial<Record<string, (file: Buffer) => boolean>> = {
  png: (file) => file.lastIndexOf(PNG_END) >= 0,
  jpg: (file) => file.includes(JPEG_END, startOfPixels(file)),
  webp: (file) => file.length >= RIFF_HEADER + file.readUInt32LE(4),
  svg: (file) => {
    const closing = file.lastIndexOf('</svg')
    if (closing < 0) return /^[^>]*\/>/.test(file.toString('latin1', file.indexOf('<svg')))
    return /^<\/svg\s*>(?![^<]*<[^!?])/.test(file.toString('latin1', closing))
  },
}

/** A download that stopped early still has a sound header. */
export function isCutShort(type: string, file: Buffer): boolean {
  return IS_WHOLE[type]?.(file) === false
}

/** The segments before the pixels may hold a thumbnail, which has an end of its own. */
function startOfPixels(jpeg: Buffer): number {
  let at = 2
  while (at + 4 <= jpeg.length && jpeg[at] === JPEG_MARKER && jpeg[at + 1] !== JPEG_PIXELS) {
    at += jpeg[at + 1] === JPEG_MARKER ? 1 : 2 + jpeg.readUInt16BE(at + 2)
  }
  return at
}
