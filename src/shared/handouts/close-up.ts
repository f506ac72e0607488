import { settle } from '../numbers'
import type { Ground } from './handout'
import { type Box, boxAround, type Point, pointAt, rimBearings } from './outline'

/** A gain smaller than the least is not worth losing the shape of the scan for. */
const ZOOM = { least: 1.4, most: 5 }

/** A part of a scan's area, in feet from the scanner, and how much larger it can be drawn. */
export interface CloseUp {
  box: Box
  zoom: number
}

/**
 * For a map that fills little of the scan: the part that holds its picture and these marks. It is
 * measured along lines of sight within the scan, so it tells of no edge that the crop does not show.
 */
export function closeUpOf(
  { range, facing, map }: Ground,
  marks: readonly Point[] = [],
): CloseUp | undefined {
  if (!map) return undefined
  const { left, top, width, height } = map
  const [right, bottom] = [left + width, top + height]
  if (Math.max(left, top) > 0 || Math.min(right, bottom) < 0) return undefined

  const scanner = { x: 0, y: 0 }
  const rim = rimBearings(facing, 1).map((bearing) => pointAt(bearing, range))
  const ends = rim.map(({ x, y }) => {
    const share = Math.min(shareWithin(x, left, right), shareWithin(y, top, bottom))
    return { x: settle(x * share), y: settle(y * share) }
  })
  const box = boxAround([scanner, ...ends, ...marks])
  const zoom = Math.min(ZOOM.most, sideOf(boxAround([scanner, ...rim])) / sideOf(box))
  return zoom >= ZOOM.least ? { box, zoom } : undefined
}

/** How much of the way from 0 to `end` lies between two edges that have 0 between them. */
function shareWithin(end: number, low: number, high: number): number {
  if (end < low) return low / end
  return end > high ? high / end : 1
}

function sideOf({ left, top, right, bottom }: Box): number {
  return Math.max(right - left, bottom - top)
}
