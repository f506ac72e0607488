import { BADGE_RADIUS } from './marks'
import { type Point, pointAt } from './outline'

const CLEARANCE = 2 * BADGE_RADIUS + 6
const GOLDEN_ANGLE = 137.5

/** Where each badge goes: on its own spot, or else the nearest that covers no other nor the scanner. */
export function placeBadges(spots: readonly Point[]): Point[] {
  const taken: Point[] = [{ x: 0, y: 0 }]
  const isFree = ({ x, y }: Point): boolean =>
    taken.every((other) => Math.hypot(other.x - x, other.y - y) >= CLEARANCE)
  return spots.map((spot) => {
    for (let step = 0; ; step++) {
      const { x, y } = pointAt(step * GOLDEN_ANGLE, 7 * Math.sqrt(step))
      const place = { x: spot.x + x, y: spot.y + y }
      if (!isFree(place)) continue
      taken.push(place)
      return place
    }
  })
}
