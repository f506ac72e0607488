import type { Layer } from './discs'
import type { Shading } from './shading'

/** One row of pixels as runs of one shade. Run n ends where run n + 1 starts. */
export interface Runs {
  count: number
  starts: Int32Array
  shades: Uint8Array
  /** The index of the disc whose edge each run starts at. */
  edges: Int32Array
}

/** Few enough for a strip's arrays to stay in the processor's cache. */
const STRIP_ROWS = 16

/**
 * Sums discs at each pixel's centre. A disc only marks where it starts and ends in each row, and a
 * running total along the row does the rest, so its cost follows its height and not its area.
 */
export class Rasteriser {
  private readonly stride: number
  /** For each pixel of a strip and each channel, the change from the pixel on its left. */
  private readonly changes: Float64Array
  /** For each pixel of a strip, one more than the index of the main disc that starts or ends there. */
  private readonly edges: Int32Array
  private readonly totals: Float64Array
  /** Total n of these is the least that has passed n steps. */
  private readonly floors: Float64Array
  private readonly runs: Runs

  constructor(
    private readonly width: number,
    private readonly height: number,
    private readonly shading: Shading,
  ) {
    const stride = (this.stride = width + 1)
    this.changes = new Float64Array(stride * STRIP_ROWS * shading.channels)
    this.edges = new Int32Array(stride * STRIP_ROWS)
    this.totals = new Float64Array(shading.channels)
    this.floors = Float64Array.of(-Infinity, ...shading.steps, Infinity)
    this.runs = {
      count: 0,
      starts: new Int32Array(stride + 1),
      shades: new Uint8Array(stride + 1),
      edges: new Int32Array(stride + 1),
    }
  }

  /** Shows `visit` each row in turn. The runs are reused for the next row. */
  trace(layers: readonly Layer[], visit: (y: number, runs: Runs) => void): void {
    this.stripsOf(layers).forEach((members, strip) => {
      const top = strip * STRIP_ROWS
      const bottom = Math.min(top + STRIP_ROWS, this.height)
      for (let first = 0, end = 1; first < members.length; first = end++) {
        const index = members[first] as number
        const layer = layers[index] as Layer
        while (end < members.length && layers[members[end] as number]?.family === layer.family)
          end++
        if (end === first + 1) this.markDisc(layer, index, top, bottom)
        else this.markFamily(layers, members.slice(first, end), top, bottom)
      }
      for (let y = top; y < bottom; y++) visit(y, this.sumRow(y - top))
    })
  }

  private stripsOf(layers: readonly Layer[]): number[][] {
    const strips = Array.from({ length: Math.ceil(this.height / STRIP_ROWS) }, (): number[] => [])
    layers.forEach(({ y, radius }, index) => {
      const first = Math.max(0, Math.floor((y - radius) / STRIP_ROWS))
      const last = Math.min(strips.length - 1, Math.floor((y + radius) / STRIP_ROWS))
      for (let strip = first; strip <= last; strip++) strips[strip]?.push(index)
    })
    return strips
  }

  private markDisc(layer: Layer, index: number, top: number, bottom: number): void {
    const { x, y, radius, twinkles, channel } = layer
    const { width, stride } = this
    const last = Math.min(bottom - 1, Math.floor(y + radius - 0.5))
    for (let row = Math.max(top, Math.ceil(y - radius - 0.5)); row <= last; row++) {
      const half = halfChord(radius, row + 0.5 - y)
      const from = firstInside(x - half, width)
      const to = firstPast(x + half, width)
      if (from < to) this.markSpan((row - top) * stride, from, to, twinkles, channel, index)
    }
  }

  /** One origin counts once: each disc gets only the pixels that no stronger one has taken. */
  private markFamily(
    layers: readonly Layer[],
    members: number[],
    top: number,
    bottom: number,
  ): void {
    const { width, stride } = this
    for (let row = top; row < bottom; row++) {
      /** Starts and ends by turns, from left to right. */
      const taken: number[] = []
      for (const index of members) {
        const { x, y, radius, twinkles, channel } = layers[index] as Layer
        const half = halfChord(radius, row + 0.5 - y)
        const from = firstInside(x - half, width)
        const to = firstPast(x + half, width)
        if (!(half >= 0 && from < to)) continue
        let first = 0
        while (first < taken.length && (taken[first + 1] as number) < from) first += 2
        let [free, next] = [from, first]
        const offset = (row - top) * stride
        for (; next < taken.length && (taken[next] as number) <= to; next += 2) {
          const start = taken[next] as number
          if (free < start) this.markSpan(offset, free, start, twinkles, channel, index)
          free = taken[next + 1] as number
        }
        if (free < to) this.markSpan(offset, free, to, twinkles, channel, index)
        taken.splice(first, next - first, Math.min(from, taken[first] ?? from), Math.max(free, to))
      }
    }
  }

  private markSpan(
    offset: number,
    from: number,
    to: number,
    twinkles: number,
    channel: number,
    index: number,
  ): void {
    this.mark(offset + from, twinkles, channel, index)
    this.mark(offset + to, -twinkles, channel, index)
  }

  private mark(pixel: number, change: number, channel: number, index: number): void {
    const slot = pixel * this.totals.length + channel
    const before = this.changes[slot] as number
    if (Math.abs(change) > Math.abs(before)) this.edges[pixel] = index + 1
    this.changes[slot] = before + change
  }

  /** Leaves the row's share of the strip empty again. */
  private sumRow(row: number): Runs {
    const { changes, edges, totals, floors, runs, shading, width } = this
    const channels = totals.length
    const offset = row * this.stride
    totals.fill(0)
    let [total, passed, shade, count] = [0, 0, 0, 1]
    for (let pixel = offset, end = offset + width; pixel < end; pixel++) {
      const edge = edges[pixel] as number
      if (edge === 0) continue
      if (channels === 1) total += changes[pixel] as number
      else total += this.addChannels(pixel)
      while (total >= (floors[passed + 1] as number)) passed++
      while (total < (floors[passed] as number)) passed--
      const next = channels === 1 || passed === 0 ? passed : shading.shadeOf(passed, totals)
      if (next === shade) continue
      runs.starts[count] = pixel - offset
      runs.edges[count] = edge - 1
      runs.shades[count++] = shade = next
    }
    edges.fill(0, offset, offset + this.stride)
    changes.fill(0, offset * channels, (offset + this.stride) * channels)
    runs.starts[count] = width
    runs.count = count
    return runs
  }

  private addChannels(pixel: number): number {
    const { changes, totals } = this
    let added = 0
    for (let channel = 0; channel < totals.length; channel++) {
      const change = changes[pixel * totals.length + channel] as number
      totals[channel] = (totals[channel] as number) + change
      added += change
    }
    return added
  }
}

/** Not a number for a row that misses the disc. */
function halfChord(radius: number, fromCentre: number): number {
  return Math.sqrt(radius * radius - fromCentre * fromCentre)
}

/** The first pixel whose centre is at or past `x`. */
function firstInside(x: number, width: number): number {
  return x <= 0 ? 0 : x >= width ? width : Math.ceil(x - 0.5) | 0
}

/** The first pixel whose centre is past `x`. */
function firstPast(x: number, width: number): number {
  return x <= 0 ? 0 : x >= width ? width : (x + 0.5) | 0
}
