import type { Shading } from './shading'
import { add, type Strip } from './strip'

/** How finely totals up to the top step are looked up, before an exact comparison settles it. */
const GUESSES = 4096

/** One row of pixels as runs of one shade. Run n ends where run n + 1 starts. */
export class Runs {
  count = 0
  readonly starts: Int32Array
  readonly shades: Uint8Array
  /** Where, in the packed discs, the one lies at whose edge each run starts. */
  readonly edges: Int32Array
  private readonly totals: Float64Array
  /** Total n of these is the least that has passed n steps. */
  private readonly floors: Float64Array
  /** The steps that a total has certainly passed, by its share of the top one. */
  private readonly guesses: Uint8Array
  private readonly guessesPerTwinkle: number

  constructor(
    private readonly strip: Strip,
    private readonly shading: Shading,
  ) {
    const { steps, channels } = shading
    this.starts = new Int32Array(strip.width + 2)
    this.shades = new Uint8Array(strip.width + 2)
    this.edges = new Int32Array(strip.width + 2)
    this.totals = new Float64Array(channels)
    this.floors = Float64Array.of(-Infinity, ...steps, Infinity)
    this.guessesPerTwinkle = (GUESSES - 2) / (steps.findLast(Number.isFinite) ?? 1)
    this.guesses = new Uint8Array(GUESSES)
    steps.forEach((step, index) =>
      this.guesses.fill(index + 1, Math.floor(step * this.guessesPerTwinkle) + 1),
    )
  }

  /** Sums a row of the strip, and leaves it empty again. */
  read(row: number): void {
    const { stride, width, isSparse } = this.strip
    const count = isSparse ? this.sumMarked(row * stride) : this.sumEvery(row * stride)
    this.count = count > 1 && this.starts[count - 1] === width ? count - 1 : count
    this.starts[this.count] = width
  }

  private sumMarked(offset: number): number {
    const { changes, edges, marked, stride } = this.strip
    const { starts, shades, edges: discs, totals, shading } = this
    const isSplit = totals.length > 1
    let total = 0
    let shade = 0
    let count = 1
    if (isSplit) totals.fill(0)
    for (let word = offset >> 5, end = (offset + stride) >> 5; word < end; word++) {
      for (let bits = marked[word] as number; bits !== 0;) {
        const bit = Math.clz32(bits)
        const pixel = (word << 5) | bit
        bits ^= 0x80000000 >>> bit
        total += isSplit ? this.takeChannels(pixel) : (changes[pixel] as number)
        changes[pixel] = 0
        const passed = this.stepsPassed(total)
        const next = isSplit && passed > 0 ? shading.shadeOf(passed, totals) : passed
        // Written whether or not it is kept, as the processor could not foresee a branch here.
        starts[count] = pixel - offset
        discs[count] = edges[pixel] as number
        shades[count] = next
        count = (count + (-(next ^ shade) >>> 31)) | 0
        shade = next
      }
      marked[word] = 0
    }
    return count
  }

  /** For one channel only. */
  private sumEvery(offset: number): number {
    const { changes, edges, width } = this.strip
    const { starts, shades, edges: discs, floors } = this
    let total = 0
    let count = 1
    let low = floors[0] as number
    let high = floors[1] as number
    const end = (offset + width) | 0
    for (let pixel = offset; ; pixel++) {
      for (; pixel < end; pixel++) {
        total += changes[pixel] as number
        if (total < low || total >= high) break
      }
      if (pixel >= end) break
      const passed = this.stepsPassed(total)
      low = floors[passed] as number
      high = floors[passed + 1] as number
      starts[count] = pixel - offset
      discs[count] = edges[pixel] as number
      shades[count++] = passed
    }
    changes.fill(0, offset, end + 1)
    return count
  }

  private stepsPassed(total: number): number {
    const share = total * this.guessesPerTwinkle
    let passed = this.guesses[share < GUESSES ? share | 0 : GUESSES - 1] as number
    while (total >= (this.floors[passed + 1] as number)) passed++
    return passed
  }

  /** Moves a pixel's changes into each channel's total, and gives their sum. */
  private takeChannels(pixel: number): number {
    const { changes, edges } = this.strip
    const { totals } = this
    let sum = 0
    for (let channel = 0, slot = pixel; channel < totals.length; channel++, slot += edges.length) {
      const change = changes[slot] as number
      add(totals, channel, change)
      changes[slot] = 0
      sum += change
    }
    return sum
  }
}
