import type { Aura } from '../world/aura'
import type { Viewport } from './discs'
import { addGlow } from './glow'
import { type Ink, inkFor, PROFILE_STEPS } from './ink'
import { packDiscs, RADIUS, X, Y } from './packed-discs'
import { Rasteriser, type Runs } from './raster'
import type { Shading } from './shading'

/** Up to this many pixels, a loop is quicker than doubling the pattern by `copyWithin`. */
const SHORT_RUN = 96

/** Paints the summed picture of auras, at one size and in one shading, as often as asked. */
export class Overlay {
  /** RGBA, row by row, as `ImageData` takes it. */
  readonly bytes: Uint8ClampedArray<ArrayBuffer>
  private readonly pixels: Int32Array
  private readonly rasteriser: Rasteriser
  private readonly ink: Ink

  constructor(
    readonly width: number,
    readonly height: number,
    readonly shading: Shading,
    private readonly density = 1,
  ) {
    this.bytes = new Uint8ClampedArray(width * height * 4)
    this.pixels = new Int32Array(this.bytes.buffer)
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
    addGlow(this.bytes, this.width, discs, this.density)
  }

  /** `left` and `top` are how far into the pattern the picture's corner lies. */
  private fillRuns(y: number, { count, starts, shades }: Runs, left: number, top: number): void {
    const { pixels } = this
    const { cells, period } = this.ink
    const wrap = period - 1
    const offset = y * this.width
    const shift = left - offset
    for (let run = 0; run < count; run++) {
      const pattern = ((shades[run] as number) * period + ((y + top) & wrap)) * period
      const start = offset + (starts[run] as number)
      const end = offset + (starts[run + 1] as number)
      const written = end - start > SHORT_RUN ? start + period : end
      for (let pixel = start; pixel < written; pixel++) {
        pixels[pixel] = cells[pattern + ((pixel + shift) & wrap)] as number
      }
      for (let next = written; next < end; next += next - start) {
        pixels.copyWithin(next, start, start + Math.min(next - start, end - next))
      }
    }
  }

  /** Shades change only on a disc's edge, so a pixel's depth within that disc shapes the outline. */
  private outlineRuns(y: number, runs: Runs, discs: Float64Array): void {
    const { pixels } = this
    const { count, starts, shades, edges } = runs
    const offset = y * this.width
    for (let run = 1; run < count; run++) {
      const disc = edges[run] as number
      const centre = discs[disc + X] as number
      const radius = discs[disc + RADIUS] as number
      const start = starts[run] as number
      const opens = start < centre
      const inside = opens ? run : run - 1
      const outlines = this.ink.outlines[shades[inside] as number] as Int32Array[]
      const outline = outlines[shades[opens ? run - 1 : run] as number] as Int32Array
      const step = opens ? 1 : -1
      const stop = opens ? (starts[run + 1] as number) : (starts[inside] as number) - 1
      const down = y + 0.5 - (discs[disc + Y] as number)
      const room = radius * radius - down * down
      const scale = PROFILE_STEPS / (2 * radius)
      for (let x = opens ? start : start - 1; x !== stop; x += step) {
        const across = x + 0.5 - centre
        const depth = (room - across * across) * scale
        if (depth < 0 || depth >= outline.length) break
        pixels[offset + x] = outline[depth | 0] as number
      }
    }
  }
}
