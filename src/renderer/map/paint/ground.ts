import { clamp } from '@shared/numbers'
import { gridLines } from '@shared/overlay/grid'
import type { Lens } from '../lens'
import { type Pen, stroke } from './pen'

/** Dark in both themes, since residue is painted as light. */
const BLANK_GROUND = { dark: '#1c202b', light: '#394052' }
/** The grid fades in between these sizes of a cell, in pixels. */
const CELL_PIXELS = { hidden: 7, full: 16 }

/** The grid, and the ground of a map with no picture. */
export function paintGround(pen: Pen, lens: Lens, isBlank: boolean, theme: 'dark' | 'light'): void {
  const { grid, width, height } = lens.map
  const box = lens.boxOf(lens.map)
  pen.rect(box.x, box.y, box.width, box.height)
  pen.fillStyle = BLANK_GROUND[theme]
  if (isBlank) pen.fill()
  const cell = (grid?.size ?? 0) / lens.camera.resolution
  if (!grid || cell <= CELL_PIXELS.hidden) return

  pen.clip()
  const [from, to] = [lens.spotAt({ x: 0, y: 0 }), lens.spotAt({ x: lens.width, y: lens.height })]
  const lines = gridLines(
    grid,
    { x: Math.max(0, from.x), y: Math.max(0, from.y) },
    { x: Math.min(width, to.x), y: Math.min(height, to.y) },
  )
  pen.globalAlpha = clamp(
    (cell - CELL_PIXELS.hidden) / (CELL_PIXELS.full - CELL_PIXELS.hidden),
    0,
    1,
  )
  const scale = 1 / lens.camera.resolution
  // Lines on whole pixels are crisp.
  const align = (at: number): number => (grid.kind === 'square' ? Math.floor(at) + 0.5 : at)
  pen.beginPath()
  for (const line of lines) {
    line.forEach(({ x, y }, index) =>
      pen[index === 0 ? 'moveTo' : 'lineTo'](align(box.x + x * scale), align(box.y + y * scale)),
    )
  }
  // Mid grey shows on light art and on dark.
  stroke(pen, isBlank ? '#ffffff1c' : '#8a8f9c58', 1)
}
