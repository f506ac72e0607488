import { CHANNEL, RADIUS, TWINKLES, X, Y } from './packed-discs'

/** Few enough for a strip's arrays to stay in the processor's cache. */
export const STRIP_ROWS = 32
/** In `edges`, where the picture's left side cuts through ground whose discs were skipped. */
export const NO_EDGE = -1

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
  /** Where most pixels are marked, the bits cost more than they save, and are not kept. */
  isSparse = true
  /** Its first row in the picture. */
  top = 0
  /** The stretches of a row that an origin has covered: starts and ends by turns, left to right. */
  private readonly taken: Int32Array

  constructor(
    readonly width: number,
    channels: number,
  ) {
    // Each row starts a word of `marked`, and has room for an end just past its last pixel.
    this.stride = (width + 32) & ~31
    this.edges = new Int32Array(this.stride * STRIP_ROWS)
    this.changes = new Float64Array(this.edges.length * channels)
    this.marked = new Int32Array(this.edges.length / 32)
    this.taken = new Int32Array(width + 4)
  }

  markDisc(discs: Float64Array, disc: number): void {
    const { changes, edges, marked, stride, width, isSparse } = this
    const x = discs[disc + X] as number
    const y = (discs[disc + Y] as number) - this.top - 0.5
    const radius = discs[disc + RADIUS] as number
    const twinkles = discs[disc + TWINKLES] as number
    const plane = ((discs[disc + CHANNEL] as number) * edges.length) | 0
    const left = x + UNDER_HALF
    const right = x + 0.5
    const first = firstRow(y, radius)
    const end = (lastRow(y, radius) * stride) | 0
    for (let at = (first * stride) | 0, down = first - y; at <= end; at = (at + stride) | 0) {
      const half = Math.sqrt(radius * radius - down * down++)
      const from = (at + columnAt(left - half, width)) | 0
      const to = (at + columnAt(right + half, width)) | 0
      add(changes, (plane + from) | 0, twinkles)
      add(changes, (plane + to) | 0, -twinkles)
      edges[from] = edges[to] = disc
      if (!isSparse) continue
      setBit(marked, from)
      setBit(marked, to)
    }
  }

  /** What shows of a disc on either side of a stronger one of its origin. */
  markBeneath(discs: Float64Array, disc: number, cover: number): void {
    const { edges, stride, width } = this
    const x = discs[disc + X] as number
    const y = (discs[disc + Y] as number) - this.top - 0.5
    const radius = discs[disc + RADIUS] as number
    const twinkles = discs[disc + TWINKLES] as number
    const plane = ((discs[disc + CHANNEL] as number) * edges.length) | 0
    const coverX = discs[cover + X] as number
    const coverY = (discs[cover + Y] as number) - this.top - 0.5
    const coverRadius = discs[cover + RADIUS] as number
    for (let row = firstRow(y, radius), last = lastRow(y, radius); row <= last; row++) {
      const at = (row * stride) | 0
      const half = Math.sqrt(radius * radius - (row - y) * (row - y))
      const from = (at + columnAt(x + UNDER_HALF - half, width)) | 0
      const to = (at + columnAt(x + 0.5 + half, width)) | 0
      const room = coverRadius * coverRadius - (row - coverY) * (row - coverY)
      let hidden = to
      let shown = to
      if (room >= 0) {
        const coverHalf = Math.sqrt(room)
        hidden = Math.min(to, (at + columnAt(coverX + UNDER_HALF - coverHalf, width)) | 0)
        shown = Math.max(from, (at + columnAt(coverX + 0.5 + coverHalf, width)) | 0)
      }
      if (this.markStretch(from, hidden, plane, twinkles)) edges[from] = edges[hidden] = disc
      if (this.markStretch(shown, to, plane, twinkles)) edges[shown] = edges[to] = disc
    }
  }

  /** One origin counts once: each of its discs gets only the pixels that no earlier one has taken. */
  markFamily(discs: Float64Array, members: Int32Array): void {
    const { edges, taken, stride, width, top } = this
    for (let row = 0; row < STRIP_ROWS; row++) {
      let count = 0
      for (const disc of members) {
        const radius = discs[disc + RADIUS] as number
        const down = row + top + 0.5 - (discs[disc + Y] as number)
        if (Math.abs(down) > radius) continue
        const half = Math.sqrt(radius * radius - down * down)
        const from = row * stride + columnAt((discs[disc + X] as number) + UNDER_HALF - half, width)
        const to = row * stride + columnAt((discs[disc + X] as number) + 0.5 + half, width)
        if (from >= to) continue

        const plane = ((discs[disc + CHANNEL] as number) * edges.length) | 0
        const twinkles = discs[disc + TWINKLES] as number
        let met = 0
        while (met < count && (taken[met + 1] as number) < from) met += 2
        let free = from
        let next = met
        for (; next < count && (taken[next] as number) <= to; next += 2) {
          this.markStretch(free, taken[next] as number, plane, twinkles)
          free = taken[next + 1] as number
        }
        this.markStretch(free, to, plane, twinkles)

        const start = next > met ? Math.min(from, taken[met] as number) : from
        if (next === met || from < (taken[met] as number)) edges[from] = disc
        if (free < to) edges[to] = disc
        if (next < count && next !== met + 2) taken.copyWithin(met + 2, next, count)
        count += met + 2 - next
        taken[met] = start
        taken[met + 1] = Math.max(free, to)
      }
    }
  }

  /** `plane` is where a channel starts in `changes`. False for a stretch of no pixels. */
  markStretch(from: number, to: number, plane: number, twinkles: number): boolean {
    if (from >= to) return false
    add(this.changes, (plane + from) | 0, twinkles)
    add(this.changes, (plane + to) | 0, -twinkles)
    if (this.isSparse) {
      setBit(this.marked, from)
      setBit(this.marked, to)
    }
    return true
  }
}

const firstRow = (y: number, radius: number): number => Math.max(0, Math.ceil(y - radius)) | 0
const lastRow = (y: number, radius: number): number =>
  Math.min(STRIP_ROWS - 1, Math.floor(y + radius)) | 0

export function add(totals: Float64Array, index: number, change: number): void {
  totals[index] = (totals[index] as number) + change
}

function setBit(words: Int32Array, bit: number): void {
  words[bit >> 5] = (words[bit >> 5] as number) | (0x80000000 >>> bit)
}

function columnAt(x: number, width: number): number {
  return x > 0 ? (x < width ? x | 0 : width) : 0
}
