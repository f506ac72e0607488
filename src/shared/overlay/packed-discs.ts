import { type Aura, outranks } from '../world/aura'
import type { Origin } from '../world/part'
import { project, type Viewport } from './discs'
import type { Shading } from './shading'

/** Where each of a disc's numbers lies among its `FIELDS`. */
export const X = 0
export const Y = 1
export const RADIUS = 2
export const TWINKLES = 3
export const CHANNEL = 4
/** Where its family's first disc lies. */
export const FAMILY = 5
export const FIELDS = 6

/**
 * The discs in sight, in one array, which is several times quicker to go through than objects. Those
 * of one origin are a family: they come together, in the order in which they outrank each other.
 */
export function packDiscs(
  auras: readonly Aura[],
  viewport: Viewport,
  shading: Shading,
): Float64Array {
  const packed = new Float64Array(auras.length * FIELDS)
  let end = 0
  const disc = { x: NaN, y: NaN, radius: NaN }
  const add = (aura: Aura, family: number): void => {
    if (!project(aura, viewport, disc)) return
    packed[end + X] = disc.x
    packed[end + Y] = disc.y
    packed[end + RADIUS] = disc.radius
    // As what clings is, while its carrier stays in the cloud.
    if (end > family && liesUnder(packed, end, family)) return
    packed[end + TWINKLES] = aura.twinkles
    packed[end + CHANNEL] = shading.channelOf(aura)
    packed[end + FAMILY] = family
    end += FIELDS
  }

  byOrigin(auras).forEach((members) => {
    const family = end
    if (Array.isArray(members)) for (const aura of inRank(members)) add(aura, family)
    else add(members, family)
  })
  return packed.subarray(0, end)
}

function byOrigin(auras: readonly Aura[]): Map<Origin, Aura | Aura[]> {
  const families = new Map<Origin, Aura | Aura[]>()
  for (const aura of auras) {
    const others = families.get(aura.part.origin)
    if (Array.isArray(others)) others.push(aura)
    else families.set(aura.part.origin, others ? [others, aura] : aura)
  }
  return families
}

function inRank(auras: Aura[]): Aura[] {
  // Most already are, and `sort` is slow to start.
  const isInRank = auras.every(
    (aura, index) => index === 0 || !outranks(aura, auras[index - 1] as Aura),
  )
  return isInRank ? auras : auras.sort((a, b) => (outranks(a, b) ? -1 : Number(outranks(b, a))))
}

function liesUnder(discs: Float64Array, disc: number, other: number): boolean {
  const gap = (field: number): number =>
    (discs[other + field] as number) - (discs[disc + field] as number)
  return gap(RADIUS) >= 0 && gap(X) ** 2 + gap(Y) ** 2 <= gap(RADIUS) ** 2
}
