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
  const disc = { x: NaN, y: NaN, radius: NaN, aura }
  return project(aura, viewport, disc) ? disc : undefined
}

/** As `discOf`, but into a disc that is used again, for the loops that go through thousands. */
export function project(aura: Aura, viewport: Viewport, into: Omit<Disc, 'aura'>): boolean {
  const { spot } = aura
  if (spot?.top !== viewport.top) return false
  const { pixelsPerFoot, width, height } = viewport
  const x = (into.x = (spot.east - viewport.east) * pixelsPerFoot)
  const y = (into.y = (spot.south - viewport.south) * pixelsPerFoot)
  const radius = (into.radius = aura.part.radius * pixelsPerFoot)
  return x + radius >= 0 && y + radius >= 0 && x - radius <= width && y - radius <= height
}
