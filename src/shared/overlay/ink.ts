import { clamp } from '../numbers'
import type { Shade } from './shading'

/** Red, green and blue up to 255, each already multiplied by the alpha that follows. */
type Paint = readonly [number, number, number, number]

const CLEAR: Paint = [0, 0, 0, 0]
/** Entries of an outline's profile for each pixel of depth. */
export const PROFILE_STEPS = 8
/** Of the heaviest shade, in the page’s pixels. */
export const DOT_RADIUS = 1.8

/** The pixels that shades are painted with, as little-endian RGBA. */
export interface Ink {
  /** The side of a pattern's square; a power of two. */
  period: number
  /** For each shade, its square of dots. */
  patterns: Uint32Array[]
  /** For each shade, and each shade that it may border on, its outline from the edge inwards. */
  outlines: Uint32Array[][]
}

/** `density` is the picture's pixels for each pixel of the page. */
export function inkFor(shades: readonly Shade[], density: number): Ink {
  const period = density > 1.5 ? 32 : 16
  const grounds = [CLEAR, ...shades.map(groundOf)]
  return {
    period,
    patterns: [new Uint32Array(period ** 2), ...shades.map((shade) => patternOf(shade, period))],
    outlines: [
      grounds.map(() => new Uint32Array()),
      ...shades.map((shade) => grounds.map((outside) => outlineOf(shade, outside, density))),
    ],
  }
}

function groundOf({ colour, weight }: Shade): Paint {
  return paintOf(colour, 0.27 + 0.15 * weight)
}

/** Staggered dots that grow with the weight, as in a halftone, so that grey still tells them apart. */
function patternOf(shade: Shade, period: number): Uint32Array {
  const ground = groundOf(shade)
  const dot = paintOf(shade.colour, 0.62, 0.15)
  const radius = (shade.weight * DOT_RADIUS * period) / 16
  return Uint32Array.from({ length: period ** 2 }, (_, index) => {
    const [x, y] = [(index % period) / period, Math.floor(index / period) / period]
    const nearest = Math.min(Math.hypot(x - 0.25, y - 0.25), Math.hypot(x - 0.75, y - 0.75))
    const cover = clamp(radius + 0.5 - nearest * period, 0, Math.min(1, radius * 1.5))
    return pixelOf(mix(ground, dot, cover))
  })
}

/** Its first pixel fades in from the shade outside, which is what smooths the edge. */
function outlineOf(shade: Shade, outside: Paint, density: number): Uint32Array {
  const line = paintOf(shade.colour, 0.95, 0.35)
  const fadesFrom = 1 + shade.weight * density
  const depth = fadesFrom + density
  return Uint32Array.from({ length: Math.round(depth * PROFILE_STEPS) }, (_, step) => {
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
  return (Math.round(alpha * 255) << 24) | (byte(blue) << 16) | (byte(green) << 8) | byte(red)
}
