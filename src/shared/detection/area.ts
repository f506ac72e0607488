import { clamp, settle } from '../numbers'
import { feetBetween, type Spot } from '../world/atlas'

/** A quarter circle about `facing`, in degrees clockwise from north, or else the whole circle. */
export interface ScanArea {
  centre: Spot
  /** In feet. */
  range: number
  facing: number | undefined
}

export const HALF_ARC = 45

export function bearing(east: number, south: number): number {
  return ((Math.atan2(east, -south) * 180) / Math.PI + 360) % 360
}

const COMPASS = [
  'north',
  'north-east',
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
]

export function compassPoint(degrees: number): string {
  return COMPASS[Math.round(degrees / 45) % COMPASS.length] as string
}

export function discTouches(
  { centre, range, facing }: ScanArea,
  spot: Spot,
  radius: number,
): boolean {
  const distance = feetBetween(centre, spot)
  if (settle(distance - radius) > settle(range)) return false
  if (facing === undefined) return true
  const towards = bearing(spot.east - centre.east, spot.south - centre.south)
  const offCentre = Math.abs(((((towards - facing) % 360) + 540) % 360) - 180)
  if (offCentre <= HALF_ARC) return true
  // Outside the arc, the nearest of the area is a point on its nearer straight edge.
  const angle = ((offCentre - HALF_ARC) * Math.PI) / 180
  const along = distance * Math.cos(angle)
  const gap = Math.hypot(along - clamp(along, 0, range), distance * Math.sin(angle))
  return settle(gap) <= settle(radius)
}
