import type { Aura } from '../world/aura'
import type { Viewport } from './discs'
import { addGlow } from './glow'
import { type Ink, inkFor, LEAST_OUTLINE, PATTERN, PROFILE_STEPS } from './ink'
import { packDiscs, RADIUS, X, Y } from './packed-discs'
import { Rasteriser } from './raster'
import type { Runs } from './runs'
import type { Shading } from './shading'
import { NO_EDGE } from './strip'

/** The pixels that are written at a time. Those past a run's end are overwritten by the next. */
const BLOCK = 16
/** From this many pixels, a run is quicker to fill by doubling its start with `copyWithin`. */
const LONG_RUN = 256

/** Paints the summed picture of auras, at one size and in one shading, as often as asked. */
export class Overlay {
  /** RGBA, row by row, as `ImageData` takes it. */
  readonly bytes: Uint8ClampedArray<ArrayBuffer>
  private readonly pixels: Int32Array
  private readonly view: DataView
  private readonly rasteriser: Rasteriser
  private readonly ink: Ink

  constructor(
    readonly width: number,
    readonly height: number,
    readonly shading: Shading,
    private readonly density = 1,
  ) {
    const buffer = new ArrayBuffer((width * height + BLOCK) * 4)
    this.bytes = new Uint8ClampedArray(buffer, 0, width * height * 4)
    this.pixels = new Int32Array(buffer)
    this.view = new DataView(buffer)
    this.rasteriser = new Rasteriser(width, height, shading)
    this.ink = inkFor(shading.shades, density)
  }

  paint(auras: readonly Aura[], viewport: Viewport): void {
    const discs = packDiscs(auras, viewport, this.shading)
    // The dots are pinned to the ground, so that they do not swim as the map pans.
    const left = Math.round(viewport.east * viewport.pixelsPerFoot) & (this.ink.period - 1)
    const top = Math.round(viewport.south * viewport.pixelsPerFoot) & (this.ink.period - 1)
    this.rasteriser.trace(discs, (y, runs) => {
      this.fillRuns(y, runs, left, top)
      this.outlineRuns(y, runs, discs)
    })
    addGlow(this.pixels.subarray(0, this.width * this.height), this.width, discs, this.density)
  }

  /** `left` and `top` are how far into the pattern the picture's corner lies. */
  private fillRuns(y: number, { count, starts, shades }: Runs, left: number, top: number): void {
    const { view, pixels } = this
    const { patterns, period, depths } = this.ink
    const wrap = period - 1
    const offset = y * this.width
    const row = ((y + top) & wrap) * depths.length
    for (let run = 0; run < count; run++) {
      const pattern = Math.imul(row + (shades[run] as number), PATTERN)
      const start = starts[run] as number
      const end = starts[run + 1] as number
      const written = end - start > LONG_RUN ? start + PATTERN : end
      for (let x = start; x < written; x = (x + BLOCK) | 0) {
        copyBlock(patterns, (pattern + ((x + left) & wrap)) << 2, view, (offset + x) << 2)
      }
      for (let next = written; next < end; next += next - start) {
        const from = offset + start
        pixels.copyWithin(offset + next, from, from + Math.min(next - start, end - next))
      }
    }
  }

  /** Shades change only on a disc's edge, so a pixel's depth within that disc shapes the outline. */
  private outlineRuns(y: number, runs: Runs, discs: Float64Array): void {
    const { pixels } = this
    const { outlines, profile, depths } = this.ink
    const { count, starts, shades, edges } = runs
    const offset = y * this.width
    for (let run = edges[1] === NO_EDGE ? 2 : 1; run < count; run++) {
      const disc = edges[run] as number
      const radius = discs[disc + RADIUS] as number
      const start = starts[run] as number
      const fromCentre = start - (discs[disc + X] as number)
      // -1 where the disc ends and 0 where it begins, with no branch for the processor to guess.
      const closes = ~(Math.floor(fromCentre) >> 31)
      const step = closes | 1
      const shade = shades[run + closes] as number
      const outline = Math.imul(
        shade * depths.length + (shades[run - 1 - closes] as number),
        profile,
      )
      const deepest = depths[shade] as number
      const stop = (offset + (starts[run + step] as number) + closes) | 0
      const down = y + 0.5 - (discs[disc + Y] as number)
      const room = radius * radius - down * down
      const scale = PROFILE_STEPS / 2 / radius
      let across = fromCentre + closes + 0.5
      let pixel = (offset + start + closes) | 0
      for (let done = 0; pixel !== stop; pixel = (pixel + step) | 0, done++) {
        const depth = ((room - across * across) * scale) | 0
        if (depth >>> 0 >= profile || (done >= LEAST_OUTLINE && depth >= deepest)) break
        pixels[pixel] = outlines[(outline + depth) | 0] as number
        across += step
      }
    }
  }
}

/** Two pixels at a time, as the bits of one number. */
function copyBlock(source: DataView, from: number, target: DataView, to: number): void {
  target.setFloat64(to, source.getFloat64(from, true), true)
  target.setFloat64(to + 8, source.getFloat64(from + 8, true), true)
  target.setFloat64(to + 16, source.getFloat64(from + 16, true), true)
  target.setFloat64(to + 24, source.getFloat64(from + 24, true), true)
  target.setFloat64(to + 32, source.getFloat64(from + 32, true), true)
  target.setFloat64(to + 40, source.getFloat64(from + 40, true), true)
  target.setFloat64(to + 48, source.getFloat64(from + 48, true), true)
  target.setFloat64(to + 56, source.getFloat64(from + 56, true), true)
}
