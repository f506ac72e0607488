import type { Id } from '../campaign/fields'
import { type Aura, outranks } from '../world/aura'
import type { Origin } from '../world/part'
import type { Shading } from './shading'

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

/** A disc as the rasteriser takes it. */
export interface Layer extends Disc {
  twinkles: number
  channel: number
  /** Shared by the discs of one origin. */
  family: number
}

/**
 * The discs in sight, with those of each origin together and in the order in which they outrank
 * each other. One that lies wholly under its origin's strongest can never count, and is left out.
 */
export function layersOf(auras: readonly Aura[], viewport: Viewport, shading: Shading): Layer[] {
  const families: Disc[][] = []
  const byOrigin = new Map<Origin, Disc[]>()
  for (const aura of auras) {
    const disc = discOf(aura, viewport)
    if (!disc) continue
    const family = byOrigin.get(aura.part.origin)
    if (family) family.push(disc)
    else byOrigin.set(aura.part.origin, (families[families.length] = [disc]))
  }

  const layers: Layer[] = []
  families.forEach((discs, family) => {
    if (discs.length > 1) discs.sort(byRank)
    const first = discs[0] as Disc
    for (const disc of discs) {
      const { x, y, radius, aura } = disc
      if (disc !== first && Math.hypot(x - first.x, y - first.y) + radius <= first.radius) continue
      const channel = shading.channelOf(aura)
      layers.push({ x, y, radius, aura, twinkles: aura.twinkles, channel, family })
    }
  })
  return layers
}

function byRank(a: Disc, b: Disc): number {
  return outranks(a.aura, b.aura) ? -1 : Number(outranks(b.aura, a.aura))
}
