import { clamp } from '@shared/numbers'
import { gridLines } from '@shared/maps/grid'
import type { Lens } from '../lens'
import { type Pen, stroke } from './pen'

/** The grid fades in between these sizes of a cell, in pixels. */
const CELL_PIXELS = { hidden: 7, full: 16 }

function cellPixels({ map, camera }: Lens): number {
  return (map.grid?.size ?? 0) / camera.resolution
}

export function showsGrid(lens: Lens): boolean {
  return cellPixels(lens) > CELL_PIXELS.hidden
}

export function paintGrid(pen: Pen, lens: Lens, isBlank: boolean): void {
  const { grid, width, height } = lens.map
  if (!grid || !showsGrid(lens)) return
  const box = lens.boxOf(lens.map)
  const cell = cellPixels(lens)
  pen.rect(box.x, box.y, box.width, box.height)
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
