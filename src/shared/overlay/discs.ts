import type { Id } from '../campaign/fields'
import type { Aura } from '../world/aura'

/** The part of a top map that a picture shows. */
export interface Viewport {
  top: Id
  /** Its top left corner, in feet. */
  east: number
  south: number
  pixelsPerFoot: number
  /** In pixels. */
  width: number
  height: number
}

/** An aura in a viewport's pixels. */
export interface Disc {
  x: number
  y: number
  radius: number
  aura: Aura
}

/** Nothing for an aura that lies wholly out of sight. */
export function discOf(aura: Aura, viewport: Viewport): Disc | undefined {
  const { spot } = aura
  if (spot?.top !== viewport.top) return undefined
  const { pixelsPerFoot, width, height } = viewport
  const x = (spot.east - viewport.east) * pixelsPerFoot
  const y = (spot.south - viewport.south) * pixelsPerFoot
  const radius = aura.part.radius * pixelsPerFoot
  if (x + radius < 0 || y + radius < 0 || x - radius > width || y - radius > height) return
  return { x, y, radius, aura }
}
