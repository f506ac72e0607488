import { clamp } from '../numbers'
import { FIELDS, RADIUS, X, Y } from './packed-discs'

/** How deep a disc's glow reaches: a share of its radius, up to some of the page's pixels. */
const DEPTH = { share: 0.4, most: 44 }
/** The share of the ground still seen that the glow covers, at the very edge. */
const STRENGTH = 0.55
/** From the glow's inner edge to its outer one. */
const STEPS = 127

/**
 * Brightens each disc towards its edge. Only opacity changes, so the colour stays that of the sum.
 * The glow fades out as discs come to fill the picture, where it would be a blur, and slow.
 */
export function addGlow(
  pixels: Int32Array,
  width: number,
  discs: Float64Array,
  density: number,
): void {
  const height = pixels.length / width
  const depthOf = (radius: number): number => Math.min(radius * DEPTH.share, DEPTH.most * density)
  let crowding = 0
  for (let disc = 0; disc < discs.length && crowding < 1; disc += FIELDS) {
    const radius = discs[disc + RADIUS] as number
    crowding += (2 * Math.PI * Math.min(radius, width / 2) * depthOf(radius)) / (width * height)
  }
  const strength = STRENGTH * clamp(2 - 2 * crowding, 0, 1)
  if (strength === 0) return

  const gains = Int32Array.from(
    { length: STEPS + 1 },
    (_, step) => 256 * strength * (step / STEPS) ** 3,
  )
  for (let disc = 0; disc < discs.length; disc += FIELDS) {
    const x = (discs[disc + X] as number) - 0.5
    const y = (discs[disc + Y] as number) - 0.5
    const radius = discs[disc + RADIUS] as number
    // The last pixel is left soft.
    const outer = Math.max(0, radius - 1) ** 2
    const inner = (radius - depthOf(radius)) ** 2
    if (outer <= inner) continue
    const scale = STEPS / (outer - inner)
    for (let row = Math.max(0, Math.ceil(y - radius)); row < Math.min(height, y + radius); row++) {
      const rise = (row - y) * (row - y)
      if (rise > outer) continue
      const far = Math.sqrt(outer - rise)
      const near = rise < inner ? Math.sqrt(inner - rise) : 0
      for (let side = 0; side < 2; side++) {
        const first = clamp(Math.ceil(side ? x + near : x - far), 0, width) | 0
        const end = clamp(Math.ceil(side ? x + far : x - near), 0, width) | 0
        let across = first - x
        for (let at = (row * width + first) | 0, stop = at + end - first; at < stop; at++) {
          const gain = gains[((rise - inner + across * across++) * scale) | 0] as number
          const pixel = pixels[at] as number
          pixels[at] = pixel + ((Math.imul(~pixel >>> 24, gain) >> 8) << 24)
        }
      }
    }
  }
}
