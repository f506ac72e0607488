import { clamp } from '../numbers'
import { FIELDS, RADIUS, X, Y } from './packed-discs'

/** How deep a disc's glow reaches: a share of its radius, up to some of the page's pixels. */
const DEPTH = { share: 0.4, most: 44 }
/** The share of the ground still seen that the glow covers, at the very edge. */
const STRENGTH = 0.5

/**
 * Brightens each disc towards its edge. Only opacity changes, so the colour stays that of the sum.
 * The glow fades out as discs come to fill the picture, where it would be a blur, and slow.
 */
export function addGlow(
  bytes: Uint8ClampedArray,
  width: number,
  discs: Float64Array,
  density: number,
): void {
  const height = bytes.length / 4 / width
  const depthOf = (radius: number): number => Math.min(radius * DEPTH.share, DEPTH.most * density)
  let crowding = 0
  for (let disc = 0; disc < discs.length && crowding < 1; disc += FIELDS) {
    const radius = discs[disc + RADIUS] as number
    crowding += (2 * Math.PI * Math.min(radius, width / 2) * depthOf(radius)) / (width * height)
  }
  const strength = STRENGTH * clamp(2 - 2 * crowding, 0, 1)
  if (strength === 0) return

  for (let disc = 0; disc < discs.length; disc += FIELDS) {
    const x = (discs[disc + X] as number) - 0.5
    const y = (discs[disc + Y] as number) - 0.5
    const radius = discs[disc + RADIUS] as number
    const [outer, inner] = [radius ** 2, (radius - depthOf(radius)) ** 2]
    const brighten = (row: number, from: number, to: number): void => {
      const rise = (row - y) ** 2 - inner
      const last = Math.min(width - 1, Math.floor(to))
      for (let column = Math.max(0, Math.ceil(from)); column <= last; column++) {
        const squared = rise + (column - x) ** 2
        const outwards = squared / (outer - inner)
        // The last pixel is left soft.
        const edge = Math.min(1, (outer - inner - squared) / (2 * radius))
        const at = (row * width + column) * 4 + 3
        const alpha = bytes[at] as number
        bytes[at] = alpha + (255 - alpha) * strength * edge * outwards * outwards * outwards
      }
    }
    for (let row = Math.max(0, Math.ceil(y - radius)); row < Math.min(height, y + radius); row++) {
      const far = Math.sqrt(outer - (row - y) ** 2)
      const near = Math.sqrt(Math.max(0, inner - (row - y) ** 2))
      brighten(row, x - far, x - near)
      brighten(row, Math.max(x + near, Math.floor(x - near) + 1), x + far)
    }
  }
}
