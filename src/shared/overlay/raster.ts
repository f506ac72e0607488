import { FAMILY, FIELDS, RADIUS, TWINKLES, Y } from './packed-discs'
import { Runs } from './runs'
import { CELL, Saturation } from './saturation'
import type { Shading } from './shading'
import { NO_EDGE, Strip, STRIP_ROWS } from './strip'

/** With fewer pixels than this for each disc, it pays to look for discs that can be skipped. */
const CROWDED = 100
/** With more columns than this for each disc in a strip, it pays to visit only the marked ones. */
const SPARSE = 9
const RANKS = 33

/**
 * Sums discs at each pixel's centre. A disc only marks where it starts and ends in each row, and a
 * running total along the row does the rest, so its cost follows its height and not its area.
 */
export class Rasteriser {
  private readonly strip: Strip
  private readonly runs: Runs

  constructor(
    private readonly width: number,
    private readonly height: number,
    private readonly shading: Shading,
  ) {
    this.strip = new Strip(width, shading.channels)
    this.runs = new Runs(this.strip, shading)
  }

  /** Shows `visit` each row in turn. The runs are reused for the next row. */
  trace(discs: Float64Array, visit: (y: number, runs: Runs) => void): void {
    const { width, height, shading, strip, runs } = this
    const topStep = shading.steps.at(-1) as number
    const isCrowded = shading.channels === 1 && discs.length / FIELDS > (width * height) / CROWDED
    const saturation = isCrowded ? new Saturation(discs, width, height, topStep) : undefined
    const needed = weakestFamilyFirst(discs, saturation)
    membersByStrip(discs, needed, Math.ceil(height / STRIP_ROWS)).forEach((members, index) => {
      const top = (strip.top = index * STRIP_ROWS)
      strip.isSparse = shading.channels > 1 || members.length * SPARSE < width
      this.mark(discs, members)
      for (let row = 0; row < STRIP_ROWS; row++) {
        const isInPicture = top + row < height
        if (saturation && isInPicture) this.markSaturated(saturation, row, topStep)
        runs.read(row)
        if (isInPicture) visit(top + row, runs)
      }
    })
  }

  /** Stands in for the discs that were skipped. */
  private markSaturated(saturation: Saturation, row: number, topStep: number): void {
    const { strip } = this
    const [cells, offset] = [Math.floor((strip.top + row) / CELL), row * strip.stride]
    if (saturation.holds(0, cells, 1, cells + 1)) strip.edges[offset] = NO_EDGE
    for (let first = 0, end = 1; first < saturation.columns; first = end++) {
      while (end <= saturation.columns && saturation.holds(first, cells, end, cells + 1)) end++
      const to = Math.min((end - 1) * CELL, this.width)
      strip.markStretch(offset + first * CELL, offset + to, 0, 2 * topStep)
    }
  }

  private mark(discs: Float64Array, members: Int32Array): void {
    const { strip } = this
    for (let first = 0, end = 1; first < members.length; first = end++) {
      const disc = members[first] as number
      const family = discs[disc + FAMILY]
      while (end < members.length && discs[(members[end] as number) + FAMILY] === family) end++
      if (end > first + 2) {
        strip.markFamily(discs, members.subarray(first, end))
        continue
      }
      if (end === first + 2) strip.markBeneath(discs, members[first + 1] as number, disc)
      strip.markDisc(discs, disc)
    }
  }
}

/** For each strip, the discs that reach into it. */
function membersByStrip(discs: Float64Array, ordered: Int32Array, strips: number): Int32Array[] {
  const reach = new Int32Array(ordered.length * 2)
  const counts = new Int32Array(strips)
  for (let index = 0; index < ordered.length; index++) {
    const y = discs[(ordered[index] as number) + Y] as number
    const radius = discs[(ordered[index] as number) + RADIUS] as number
    const first = (reach[index * 2] = y > radius ? ((y - radius) / STRIP_ROWS) | 0 : 0)
    const last = (reach[index * 2 + 1] = Math.min(strips - 1, (y + radius) / STRIP_ROWS) | 0)
    for (let strip = first; strip <= last; strip++) counts[strip] = (counts[strip] as number) + 1
  }
  const members = new Int32Array(startsFrom(counts))
  const lists = Array.from(counts, (start, strip) => members.subarray(start, counts[strip + 1]))
  for (let index = 0; index < ordered.length; index++) {
    const last = reach[index * 2 + 1] as number
    for (let strip = reach[index * 2] as number; strip <= last; strip++) {
      members[(counts[strip] as number)++] = ordered[index] as number
    }
  }
  return lists
}

/** Roughly, by powers of two: where edges meet, the outline then follows the one that matters. */
function weakestFamilyFirst(discs: Float64Array, saturation?: Saturation): Int32Array {
  const ranks = new Uint8Array(discs.length / FIELDS).fill(RANKS)
  const counts = new Int32Array(RANKS)
  for (let index = 0; index < ranks.length; index++) {
    if (saturation?.hides(index * FIELDS)) continue
    const strongest = discs[((discs[index * FIELDS + FAMILY] as number) | 0) + TWINKLES] as number
    ;(counts[(ranks[index] = 32 - Math.clz32(strongest * 64))] as number)++
  }
  const ordered = new Int32Array(startsFrom(counts))
  for (let index = 0; index < ranks.length; index++) {
    const rank = ranks[index] as number
    if (rank < RANKS) ordered[(counts[rank] as number)++] = index * FIELDS
  }
  return ordered
}

/** Turns the sizes of lists into where each starts when they are joined, and gives the total. */
function startsFrom(counts: Int32Array): number {
  let total = 0
  counts.forEach((count, index) => {
    counts[index] = total
    total += count
  })
  return total
}
