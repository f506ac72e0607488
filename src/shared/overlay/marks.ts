import type { Disc } from './discs'

/** A disc with a smaller radius, in pixels, is too small to see, and shows as a mark. */
export const LEAST_RADIUS = 5
const MARK_SPACING = 20

/** The strongest of the small discs in each patch of the picture. Tokens show what is carried. */
export function marksAmong(discs: readonly Disc[]): Disc[] {
  const patches = new Map<string, Disc>()
  for (const disc of discs) {
    const { radius, aura } = disc
    if (radius >= LEAST_RADIUS || !aura.spot || aura.carrier) continue
    // Patches are counted from the map's corner, so that marks hold still as it pans.
    const patchesPerFoot = radius / aura.part.radius / MARK_SPACING
    const key = `${Math.floor(aura.spot.east * patchesPerFoot)} ${Math.floor(aura.spot.south * patchesPerFoot)}`
    const rival = patches.get(key)
    if (!rival || aura.twinkles > rival.aura.twinkles) patches.set(key, disc)
  }
  return [...patches.values()].sort((a, b) => a.aura.twinkles - b.aura.twinkles)
}
