import { FAMILY, FIELDS, RADIUS, TWINKLES, Y } from './packed-discs'
import { CELL, Saturation } from './saturation'
import type { Shading } from './shading'
import { Strip, STRIP_ROWS } from './strip'

/** One row of pixels as runs of one shade. Run n ends where run n + 1 starts. */
export interface Runs {
  count: number
  starts: Int32Array
  shades: Uint8Array
  /** Where, in the packed discs, the one lies at whose edge each run starts. */
  edges: Int32Array
}

/** With fewer pixels than this for each disc, it pays to look for discs that can be skipped. */
const CROWDED = 100

/**
 * Sums discs at each pixel's centre. A disc only marks where it starts and ends in each row, and a
 * running total along the row does the rest, so its cost follows its height and not its area.
 */
export class Rasteriser {
  private readonly strip: Strip
  private readonly totals: Float64Array
  /** Total n of these is the least that has passed n steps. */
  private readonly floors: Float64Array
  private readonly runs: Runs

  constructor(
    private readonly width: number,
    private readonly height: number,
    private readonly shading: Shading,
  ) {
    this.strip = new Strip(width, shading.channels)
    this.totals = new Float64Array(shading.channels)
    this.floors = Float64Array.of(-Infinity, ...shading.steps, Infinity)
    this.runs = {
      count: 0,
      starts: new Int32Array(width + 2),
      shades: new Uint8Array(width + 2),
      edges: new Int32Array(width + 2),
    }
  }

  /** Shows `visit` each row in turn. The runs are reused for the next row. */
  trace(discs: Float64Array, visit: (y: number, runs: Runs) => void): void {
    const { width, height, shading } = this
    const topStep = shading.steps.at(-1) as number
    const isCrowded = shading.channels === 1 && discs.length / FIELDS > (width * height) / CROWDED
    const saturation = isCrowded ? new Saturation(discs, width, height, topStep) : undefined
    const needed = weakestFamilyFirst(discs, saturation)
    membersByStrip(discs, needed, Math.ceil(height / STRIP_ROWS)).forEach((members, index) => {
      const top = index * STRIP_ROWS
      this.mark(discs, members, top)
      for (let row = 0; row < Math.min(STRIP_ROWS, height - top); row++) {
        if (saturation) this.markSaturated(saturation, row, top + row, topStep)
        this.sumRow(row)
        visit(top + row, this.runs)
      }
    })
  }

  /** Stands in for the discs that were skipped. */
  private markSaturated(saturation: Saturation, row: number, y: number, topStep: number): void {
    const cells = Math.floor(y / CELL)
    for (let first = 0, end = 1; first < saturation.columns; first = end++) {
      while (end <= saturation.columns && saturation.holds(first, cells, end, cells + 1)) end++
      const to = Math.min((end - 1) * CELL, this.width)
      this.strip.markStretch(row, first * CELL, to, 0, 2 * topStep)
    }
  }

  private mark(discs: Float64Array, members: Int32Array, top: number): void {
    for (let first = 0, end = 1; first < members.length; first = end++) {
      const disc = members[first] as number
      const family = discs[disc + FAMILY]
      while (end < members.length && discs[(members[end] as number) + FAMILY] === family) end++
      if (end === first + 1) this.strip.markDisc(discs, disc, top)
      else this.strip.markFamily(discs, members, first, end, top)
    }
  }

  /** Fills in the runs, and leaves the row's share of the strip empty again. */
  private sumRow(row: number): void {
    const { changes, edges, marked, stride } = this.strip
    const { floors, runs, totals, shading, width } = this
    const offset = row * stride
    const isSplit = totals.length > 1
    let total = 0
    let passed = 0
    let shade = 0
    let count = 1
    totals.fill(0)
    for (let word = offset >> 5, end = (offset + stride) >> 5; word < end; word++) {
      for (let bits = marked[word] as number; bits !== 0;) {
        const bit = Math.clz32(bits)
        const pixel = (word << 5) + bit
        bits ^= 1 << (31 - bit)
        total += isSplit ? this.takeChannels(pixel) : (changes[pixel] as number)
        changes[pixel] = 0
        while (total >= (floors[passed + 1] as number)) passed++
        while (total < (floors[passed] as number)) passed--
        const next = isSplit && passed > 0 ? shading.shadeOf(passed, totals) : passed
        if (next === shade || pixel - offset === width) continue
        runs.starts[count] = pixel - offset
        runs.edges[count] = edges[pixel] as number
        runs.shades[count++] = shade = next
      }
      marked[word] = 0
    }
    runs.starts[count] = width
    runs.count = count
  }

  /** Moves a pixel's changes into each channel's total, and gives their sum. */
  private takeChannels(pixel: number): number {
    const { changes, edges } = this.strip
    const { totals } = this
    let sum = 0
    for (let channel = 0, slot = pixel; channel < totals.length; channel++, slot += edges.length) {
      const change = changes[slot] as number
      totals[channel] = (totals[channel] as number) + change
      changes[slot] = 0
      sum += change
    }
    return sum
  }
}

/** For each strip, the discs that reach into it. */
function membersByStrip(discs: Float64Array, ordered: number[], strips: number): Int32Array[] {
  const stripAt = (disc: number, side: number): number => {
    const y = (discs[disc + Y] as number) + side * (discs[disc + RADIUS] as number)
    return Math.max(0, Math.min(strips - 1, y / STRIP_ROWS)) | 0
  }
  const counts = new Int32Array(strips)
  for (const disc of ordered) {
    for (let strip = stripAt(disc, -1), last = stripAt(disc, 1); strip <= last; strip++) {
      counts[strip] = (counts[strip] as number) + 1
    }
  }
  const members = Array.from(counts, (count) => new Int32Array(count))
  counts.fill(0)
  for (const disc of ordered) {
    for (let strip = stripAt(disc, -1), last = stripAt(disc, 1); strip <= last; strip++) {
      const count = counts[strip] as number
      ;(members[strip] as Int32Array)[count] = disc
      counts[strip] = count + 1
    }
  }
  return members
}

/** Roughly, by powers of two: where edges meet, the outline then follows the one that matters. */
function weakestFamilyFirst(discs: Float64Array, saturation?: Saturation): number[] {
  const ranks = Array.from({ length: 33 }, (): number[] => [])
  for (let disc = 0; disc < discs.length; disc += FIELDS) {
    if (saturation?.hides(disc)) continue
    const strongest = discs[(discs[disc + FAMILY] as number) + TWINKLES] as number
    ranks[32 - Math.clz32(strongest * 64)]?.push(disc)
  }
  return ([] as number[]).concat(...ranks)
}
