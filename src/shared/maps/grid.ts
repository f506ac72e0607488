import type { Place } from '../campaign/fields'
import type { GameMap } from '../campaign/map'

export type Grid = NonNullable<GameMap['grid']>
export type Point = Pick<Place, 'x' | 'y'>

/** From one row of hexes to the next, and from a hex's centre to a corner, in cell sizes. */
const ROW_PITCH = Math.sqrt(3) / 2
const CORNER = 1 / Math.sqrt(3)

/** Into cell sizes from the grid's corner, turned so that hexes always lie in rows. */
function toCells({ kind, size, offset }: Grid, { x, y }: Point): Point {
  const [across, down] = [(x - (offset?.x ?? 0)) / size, (y - (offset?.y ?? 0)) / size]
  return kind === 'hex-columns' ? { x: down, y: across } : { x: across, y: down }
}

function fromCells({ kind, size, offset }: Grid, { x, y }: Point): Point {
  const [across, down] = kind === 'hex-columns' ? [y, x] : [x, y]
  return { x: across * size + (offset?.x ?? 0), y: down * size + (offset?.y ?? 0) }
}

function hexCentre(column: number, row: number): Point {
  return { x: column + 0.5 + (row & 1) / 2, y: CORNER + row * ROW_PITCH }
}

/** The centre of the cell that holds a point. */
export function cellCentre(grid: Grid, point: Point): Point {
  const { x, y } = toCells(grid, point)
  if (grid.kind === 'square') {
    return fromCells(grid, { x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 })
  }
  const nearestIn = (row: number): Point => hexCentre(Math.floor(x - (row & 1) / 2), row)
  const gap = (centre: Point): number => Math.hypot(centre.x - x, centre.y - y)
  const row = Math.floor((y - CORNER) / ROW_PITCH)
  const [above, below] = [nearestIn(row), nearestIn(row + 1)]
  return fromCells(grid, gap(above) <= gap(below) ? above : below)
}

/** The centre of the next cell that way. Across rows of hexes it zigzags, and so keeps its line. */
export function nextCell(grid: Grid, point: Point, way: Point): Point {
  const from = toCells(grid, cellCentre(grid, point))
  const step = toCells({ kind: grid.kind, size: 1 }, way)
  const isOddRow = Math.round((from.y - CORNER) / ROW_PITCH) & 1
  const aside = grid.kind === 'square' || step.y === 0 ? 0 : 0.5 - isOddRow
  return cellCentre(grid, fromCells(grid, { x: from.x + step.x + aside, y: from.y + step.y }))
}

/** The lines that cover the box between two corners, each as the points that it joins. */
export function gridLines(grid: Grid, topLeft: Point, bottomRight: Point): Point[][] {
  const [from, to] = [toCells(grid, topLeft), toCells(grid, bottomRight)]
  const lines: Point[][] = []
  const add = (...points: Point[]): unknown => lines.push(points.map((at) => fromCells(grid, at)))
  if (grid.kind === 'square') {
    for (let x = Math.ceil(from.x); x <= to.x; x++) add({ x, y: from.y }, { x, y: to.y })
    for (let y = Math.ceil(from.y); y <= to.y; y++) add({ x: from.x, y }, { x: to.x, y })
    return lines
  }
  for (let row = Math.floor(from.y / ROW_PITCH) - 1; row * ROW_PITCH <= to.y; row++) {
    for (let column = Math.floor(from.x) - 1; column <= to.x; column++) {
      const { x, y } = hexCentre(column, row)
      // A hex's other three sides belong to its neighbours.
      add(
        { x: x - 0.5, y: y + CORNER / 2 },
        { x: x - 0.5, y: y - CORNER / 2 },
        { x, y: y - CORNER },
        { x: x + 0.5, y: y - CORNER / 2 },
      )
    }
  }
  return lines
}
