import { clamp } from '../numbers'
import type { Shade } from './shading'

/** Red, green and blue up to 255, each already multiplied by the alpha that follows. */
type Paint = readonly [number, number, number, number]

const CLEAR: Paint = [0, 0, 0, 0]
/** Entries of an outline's profile for each pixel of depth. */
export const PROFILE_STEPS = 8
/** So many pixels of a row are given to every outline, which spares most of them a test. */
export const LEAST_OUTLINE = 4
/** Of the heaviest shade, in the page’s pixels. */
export const DOT_RADIUS = 1.8
/** Two of the widest cells, so that a whole one can be read from any pixel of the first. */
export const PATTERN = 64

/** The pixels that shades are painted with, as little-endian RGBA. */
export interface Ink {
  /** Dots lie one to a cell, in rows half as far apart and staggered. A power of two. */
  period: number
  /** For each row of a cell, and each shade, its ground and dots: `PATTERN` pixels of them. */
  patterns: DataView
  /** For each shade, and each shade that it may border on, `profile` pixels from the edge inwards. */
  outlines: Int32Array
  profile: number
  /** For each shade, where in the profile its outline has faded into its ground. */
  depths: Int32Array
}

/** `density` is the picture's pixels for each pixel of the page. */
export function inkFor(shades: readonly Shade[], density: number): Ink {
  const period = 16 * 2 ** Math.round(Math.log2(clamp(density, 0.5, 2)))
  const grounds = [CLEAR, ...shades.map(groundOf)]
  const patterns = new Int32Array(period * grounds.length * PATTERN)
  const profile = Math.ceil(Math.max(1 + 2 * density, LEAST_OUTLINE + 1) * PROFILE_STEPS)
  const outlines = new Int32Array(grounds.length ** 2 * profile)
  const depths = new Int32Array(grounds.length)
  shades.forEach((shade, index) => {
    const cell = cellOf(shade, period)
    for (let row = 0; row < period; row++) {
      const start = (row * grounds.length + index + 1) * PATTERN
      for (let x = 0; x < PATTERN; x++) patterns[start + x] = cell[row * period + (x % period)] ?? 0
    }
    grounds.forEach((ground, outside) => {
      const start = ((index + 1) * grounds.length + outside) * profile
      outlines.set(outlineOf(shade, ground, density, profile), start)
    })
    depths[index + 1] = Math.round((lineDepthOf(shade, density) + density) * PROFILE_STEPS)
  })
  return { period, patterns: new DataView(patterns.buffer), outlines, profile, depths }
}

function groundOf({ colour, weight }: Shade): Paint {
  return paintOf(colour, 0.3 + 0.28 * weight ** 3)
}

/** Dots grow with the weight, as in a halftone, so that shades can be told apart in grey. */
function cellOf(shade: Shade, period: number): number[] {
  const ground = groundOf(shade)
  const dot = paintOf(shade.colour, 0.6 + 0.35 * shade.weight, 0.25)
  const radius = (shade.weight * DOT_RADIUS * period) / 16
  const [half, middle] = [period / 2, period / 8 - 0.5]
  return Array.from({ length: period ** 2 }, (_, index) => {
    const y = Math.floor(index / period)
    const x = (index + (y & half)) % period
    const gap = Math.hypot(x - middle, (y % half) - middle)
    return pixelOf(mix(ground, dot, clamp(radius + 0.5 - gap, 0, Math.min(1, radius))))
  })
}

function lineDepthOf({ weight }: Shade, density: number): number {
  return 1 + weight * density
}

/** Its first pixel fades in from the shade outside, which is what smooths the edge. */
function outlineOf(shade: Shade, outside: Paint, density: number, length: number): Int32Array {
  const line = paintOf(shade.colour, 0.95, 0.35)
  const fadesFrom = lineDepthOf(shade, density)
  return Int32Array.from({ length }, (_, step) => {
    const inwards = (step + 0.5) / PROFILE_STEPS
    if (inwards < 1) return pixelOf(mix(outside, line, inwards))
    return pixelOf(mix(line, groundOf(shade), clamp((inwards - fadesFrom) / density, 0, 1)))
  })
}

function paintOf(colour: string, alpha: number, whiteness = 0): Paint {
  const channel = (at: number): number => {
    const value = parseInt(colour.slice(at, at + 2), 16)
    return (value + (255 - value) * whiteness) * alpha
  }
  return [channel(1), channel(3), channel(5), alpha]
}

function mix(from: Paint, to: Paint, share: number): Paint {
  const at = (index: 0 | 1 | 2 | 3): number => from[index] + (to[index] - from[index]) * share
  return [at(0), at(1), at(2), at(3)]
}

function pixelOf([red, green, blue, alpha]: Paint): number {
  const byte = (value: number): number => Math.round(value / alpha)
  // Pixels are copied in pairs as floats, and an odd alpha could make one a NaN, whose bits may change.
  return (Math.round(alpha * 127) << 25) | (byte(blue) << 16) | (byte(green) << 8) | byte(red)
}
