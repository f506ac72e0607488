import { clamp } from '@shared/numbers'
import { type Grid, gridLines } from '@shared/maps/grid'
import type { Lens } from '../lens'
import { type Pen, stroke } from './pen'

/** The grid fades in between these sizes of a cell, in pixels. */
const CELL_PIXELS = { hidden: 7, full: 16 }
/** A blank map has nothing else to show, so this many cells become one as they fade. */
const COARSER = 5

export function showsGrid({ map: { grid }, camera }: Lens, isBlank: boolean): boolean {
  return grid !== undefined && (isBlank || grid.size / camera.resolution > CELL_PIXELS.hidden)
}

export function paintGrid(pen: Pen, lens: Lens, isBlank: boolean): void {
  const { grid } = lens.map
  if (!grid || !showsGrid(lens, isBlank)) return
  const box = lens.boxOf(lens.map)
  pen.rect(box.x, box.y, box.width, box.height)
  pen.clip()
  const { hidden, full } = CELL_PIXELS
  const { resolution } = lens.camera
  let { size } = grid
  while (size / resolution <= hidden) size *= COARSER
  const strength = clamp((size / resolution - hidden) / (full - hidden), 0, 1)
  // Mid grey shows on light art and on dark.
  const colour = isBlank ? '#ffffff1c' : '#8a8f9c58'
  pen.globalAlpha = strength
  traceLines(pen, lens, { ...grid, size })
  stroke(pen, colour, 1)
  if (!isBlank || strength === 1) return
  pen.globalAlpha = 1 - strength
  traceLines(pen, lens, { ...grid, size: size * COARSER })
  stroke(pen, colour, 1)
}

function traceLines(pen: Pen, lens: Lens, grid: Grid): void {
  const { width, height } = lens.map
  const box = lens.boxOf(lens.map)
  const [from, to] = [lens.spotAt({ x: 0, y: 0 }), lens.spotAt({ x: lens.width, y: lens.height })]
  const lines = gridLines(
    grid,
    { x: Math.max(0, from.x), y: Math.max(0, from.y) },
    { x: Math.min(width, to.x), y: Math.min(height, to.y) },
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
}
