import type { Aura } from '../world/aura'
import { type Layer, layersOf, type Viewport } from './discs'
import { type Ink, inkFor, PROFILE_STEPS } from './ink'
import { Rasteriser, type Runs } from './raster'
import type { Shading } from './shading'

/** Paints the summed picture of auras, at one size and in one shading, as often as asked. */
export class Overlay {
  /** RGBA, row by row, as `ImageData` takes it. */
  readonly bytes: Uint8ClampedArray<ArrayBuffer>
  private readonly pixels: Uint32Array
  private readonly rasteriser: Rasteriser
  private readonly ink: Ink

  constructor(
    readonly width: number,
    readonly height: number,
    readonly shading: Shading,
    density = 1,
  ) {
    this.bytes = new Uint8ClampedArray(width * height * 4)
    this.pixels = new Uint32Array(this.bytes.buffer)
    this.rasteriser = new Rasteriser(width, height, shading)
    this.ink = inkFor(shading.shades, density)
  }

  paint(auras: readonly Aura[], viewport: Viewport): void {
    const layers = layersOf(auras, viewport, this.shading)
    // The dots are pinned to the ground, so that they do not swim as the map pans.
    const left = Math.round(viewport.east * viewport.pixelsPerFoot) % this.ink.period
    const top = Math.round(viewport.south * viewport.pixelsPerFoot) % this.ink.period
    this.rasteriser.trace(layers, (y, runs) => {
      this.fillRuns(y, runs, left, top)
      this.outlineRuns(y, runs, layers)
    })
  }

  private fillRuns(y: number, { count, starts, shades }: Runs, left: number, top: number): void {
    const { pixels } = this
    const { period, patterns } = this.ink
    const wrap = period - 1
    const offset = y * this.width
    const patternRow = ((y + top) & wrap) * period
    pixels.fill(0, offset, offset + this.width)
    for (let run = 1; run < count; run++) {
      const shade = shades[run] as number
      if (shade === 0) continue
      const pattern = patterns[shade] as Uint32Array
      for (let x = starts[run] as number, end = starts[run + 1] as number; x < end; x++) {
        pixels[offset + x] = pattern[patternRow + ((x + left) & wrap)] as number
      }
    }
  }

  /** Shades change only on a disc's edge, so a pixel's depth within that disc shapes the outline. */
  private outlineRuns(y: number, runs: Runs, layers: readonly Layer[]): void {
    const { pixels } = this
    const { count, starts, shades, edges } = runs
    const offset = y * this.width
    for (let run = 1; run < count; run++) {
      const disc = layers[edges[run] as number] as Layer
      const start = starts[run] as number
      const opens = start < disc.x
      const inside = opens ? run : run - 1
      const outlines = this.ink.outlines[shades[inside] as number] as Uint32Array[]
      const outline = outlines[shades[opens ? run - 1 : run] as number] as Uint32Array
      const step = opens ? 1 : -1
      const stop = opens ? (starts[run + 1] as number) : (starts[inside] as number) - 1
      const down = y + 0.5 - disc.y
      const room = disc.radius * disc.radius - down * down
      const scale = PROFILE_STEPS / (2 * disc.radius)
      for (let x = opens ? start : start - 1; x !== stop; x += step) {
        const across = x + 0.5 - disc.x
        const depth = (room - across * across) * scale
        if (depth < 0 || depth >= outline.length) break
        pixels[offset + x] = outline[depth | 0] as number
      }
    }
  }
}
