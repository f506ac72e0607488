import { HALF_ARC } from '../detection/area'
import { markup } from './markup'

export interface Point {
  x: number
  y: number
}

export type Box = Record<'left' | 'top' | 'right' | 'bottom', number>

export function boxAround(points: readonly Point[], margin = 0): Box {
  const xs = points.map(({ x }) => x)
  const ys = points.map(({ y }) => y)
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  }
}

/** `bearing` is in degrees clockwise from the top. */
export function pointAt(bearing: number, distance: number): Point {
  const angle = (bearing * Math.PI) / 180
  return { x: Math.sin(angle) * distance, y: -Math.cos(angle) * distance }
}

/** A scan's area about the origin, as the data of an SVG path. */
export function outlineOf(radius: number, facing: number | undefined): string {
  const arc = markup`A${radius} ${radius} 0 0 1`
  if (facing === undefined)
    return markup`M0 ${-radius}${arc} 0 ${radius}${arc} 0 ${-radius}Z`.source
  const from = pointAt(facing - HALF_ARC, radius)
  const to = pointAt(facing + HALF_ARC, radius)
  return markup`M0 0L${from.x} ${from.y}${arc} ${to.x} ${to.y}Z`.source
}

/** Bearings along the curved edge of a scan's area, from one end to the other. */
export function rimBearings(facing: number | undefined, step: number): number[] {
  if (facing === undefined) return Array.from({ length: 360 / step }, (_, index) => index * step)
  const length = (2 * HALF_ARC) / step + 1
  return Array.from({ length }, (_, index) => facing - HALF_ARC + index * step)
}
