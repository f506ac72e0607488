import { CHANNEL, RADIUS, TWINKLES, X, Y } from './packed-discs'

/** Few enough for a strip's arrays to stay in the processor's cache. */
export const STRIP_ROWS = 16
/** Just under a half, so that a pixel whose centre is on a disc's left edge is inside it. */
const UNDER_HALF = 0.5 - 1e-9

/** A few rows of the picture, on which discs mark only where they start and end. */
export class Strip {
  readonly stride: number
  /** For each channel and pixel, the change in twinkles from the pixel on its left. */
  readonly changes: Float64Array
  /** For each pixel, where the last disc to start or end there lies in its array. */
  readonly edges: Int32Array
  /** A bit for each pixel that is marked, the leftmost highest, so that the rest can be skipped. */
  readonly marked: Int32Array
  /** The stretches of a row that an origin has covered: starts and ends by turns, left to right. */
  private readonly taken: Int32Array

  constructor(
    private readonly width: number,
    channels: number,
  ) {
    // Each row starts a word of `marked`, and has room for an end just past its last pixel.
    this.stride = (width + 32) & ~31
    this.edges = new Int32Array(this.stride * STRIP_ROWS)
    this.changes = new Float64Array(this.edges.length * channels)
    this.marked = new Int32Array(this.edges.length / 32)
    this.taken = new Int32Array(width + 4)
  }

  /** `top` is the strip's first row in the picture. */
  markDisc(discs: Float64Array, disc: number, top: number): void {
    const { changes, edges, marked, stride, width } = this
    const x = discs[disc + X] as number
    const y = (discs[disc + Y] as number) - top - 0.5
    const radius = discs[disc + RADIUS] as number
    const twinkles = discs[disc + TWINKLES] as number
    const plane = ((discs[disc + CHANNEL] as number) | 0) * edges.length
    const last = Math.min(STRIP_ROWS - 1, Math.floor(y + radius)) | 0
    for (let row = Math.max(0, Math.ceil(y - radius)) | 0; row <= last; row++) {
      const half = Math.sqrt(radius * radius - (row - y) * (row - y))
      const from = row * stride + columnAt(x - half + UNDER_HALF, width)
      const to = row * stride + columnAt(x + half + 0.5, width)
      changes[plane + from] = (changes[plane + from] as number) + twinkles
      changes[plane + to] = (changes[plane + to] as number) - twinkles
      edges[from] = edges[to] = disc
      setBit(marked, from)
      setBit(marked, to)
    }
  }

  /** One origin counts once: each of its discs gets only the pixels that no earlier one has taken. */
  markFamily(
    discs: Float64Array,
    members: Int32Array,
    first: number,
    end: number,
    top: number,
  ): void {
    const { edges, taken, stride, width } = this
    for (let row = 0; row < STRIP_ROWS; row++) {
      let count = 0
      for (let member = first; member < end; member++) {
        const disc = members[member] as number
        const radius = discs[disc + RADIUS] as number
        const down = row + top + 0.5 - (discs[disc + Y] as number)
        if (Math.abs(down) > radius) continue
        const half = Math.sqrt(radius * radius - down * down)
        const from = columnAt((discs[disc + X] as number) - half + UNDER_HALF, width)
        const to = columnAt((discs[disc + X] as number) + half + 0.5, width)
        if (from >= to) continue

        const channel = discs[disc + CHANNEL] as number
        const twinkles = discs[disc + TWINKLES] as number
        let met = 0
        while (met < count && (taken[met + 1] as number) < from) met += 2
        let free = from
        let next = met
        for (; next < count && (taken[next] as number) <= to; next += 2) {
          this.markStretch(row, free, taken[next] as number, channel, twinkles)
          free = taken[next + 1] as number
        }
        this.markStretch(row, free, to, channel, twinkles)

        const start = next > met ? Math.min(from, taken[met] as number) : from
        if (next === met || from < (taken[met] as number)) edges[row * stride + from] = disc
        if (free < to) edges[row * stride + to] = disc
        if (next < count && next !== met + 2) taken.copyWithin(met + 2, next, count)
        count += met + 2 - next
        taken[met] = start
        taken[met + 1] = Math.max(free, to)
      }
    }
  }

  markStretch(row: number, from: number, to: number, channel: number, twinkles: number): void {
    if (from >= to) return
    const { changes, marked } = this
    const offset = row * this.stride
    const slot = (channel | 0) * this.edges.length + offset
    changes[slot + from] = (changes[slot + from] as number) + twinkles
    changes[slot + to] = (changes[slot + to] as number) - twinkles
    setBit(marked, offset + from)
    setBit(marked, offset + to)
  }
}

function setBit(words: Int32Array, bit: number): void {
  words[bit >> 5] = (words[bit >> 5] as number) | (1 << (31 - (bit & 31)))
}

function columnAt(x: number, width: number): number {
  return x > 0 ? (x < width ? x | 0 : width) : 0
}
