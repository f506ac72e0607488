import { type Aura, outranks } from '../world/aura'
import type { Origin } from '../world/part'
import { type Disc, discOf, type Viewport } from './discs'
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
  const add = ({ x, y, radius, aura }: Disc, family: number): void => {
    packed[end + X] = x
    packed[end + Y] = y
    packed[end + RADIUS] = radius
    packed[end + TWINKLES] = aura.twinkles
    packed[end + CHANNEL] = shading.channelOf(aura)
    packed[end + FAMILY] = family
    end += FIELDS
  }

  for (const members of byOrigin(auras)) {
    const family = end
    if (!Array.isArray(members)) {
      const disc = discOf(members, viewport)
      if (disc) add(disc, family)
      continue
    }
    let first: Disc | undefined
    for (const aura of members.sort(byRank)) {
      const disc = discOf(aura, viewport)
      // As what clings is, while its carrier stays in the cloud.
      if (!disc || (first && liesUnder(disc, first))) continue
      first ??= disc
      add(disc, family)
    }
  }
  return packed.subarray(0, end)
}

function byOrigin(auras: readonly Aura[]): Iterable<Aura | Aura[]> {
  const families = new Map<Origin, Aura | Aura[]>()
  for (const aura of auras) {
    const others = families.get(aura.part.origin)
    if (Array.isArray(others)) others.push(aura)
    else families.set(aura.part.origin, others ? [others, aura] : aura)
  }
  return families.values()
}

function byRank(a: Aura, b: Aura): number {
  return outranks(a, b) ? -1 : Number(outranks(b, a))
}

function liesUnder(disc: Disc, other: Disc): boolean {
  const room = other.radius - disc.radius
  return room >= 0 && (disc.x - other.x) ** 2 + (disc.y - other.y) ** 2 <= room ** 2
}
