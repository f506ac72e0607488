import fc from 'fast-check'
import { expect, test } from 'vitest'
import { cellCentre, gridLines, nextCell } from './grid'

const coordinate = fc.integer({ min: -9999, max: 9999 }).map((value) => value / 37)
const point = fc.record({ x: coordinate, y: coordinate })
const grid = fc.record({
  kind: fc.constantFrom('square', 'hex-rows', 'hex-columns'),
  size: fc.constantFrom(5, 12.5, 70),
  offset: point,
})
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y)

test('a square grid snaps to the middle of its cells, shifted by its offset', () => {
  expect(cellCentre({ kind: 'square', size: 5 }, { x: 11, y: -1 })).toEqual({ x: 12.5, y: -2.5 })
  const shifted = { kind: 'square', size: 5, offset: { x: 2, y: 1 } }
  expect(cellCentre(shifted, { x: 11, y: 1 })).toEqual({ x: 9.5, y: 3.5 })
})

test('a point snaps to the nearest of all centres', () => {
  fc.assert(
    fc.property(grid, point, (grid, point) => {
      const own = gap(cellCentre(grid, point), point)
      for (let turn = 0; turn < 12; turn++) {
        const x = point.x + Math.cos(turn / 2) * grid.size * 0.7
        const y = point.y + Math.sin(turn / 2) * grid.size * 0.7
        expect(own).toBeLessThanOrEqual(gap(cellCentre(grid, { x, y }), point) + 1e-9)
      }
    }),
  )
})

test('each side of a hex that is drawn lies midway between two centres, one cell size apart', () => {
  fc.assert(
    fc.property(grid, point, (grid, from) => {
      fc.pre(grid.kind !== 'square')
      const lines = gridLines(grid, from, { x: from.x + grid.size, y: from.y + grid.size })
      expect(lines.length).toBeGreaterThan(3)
      for (const [a, b] of lines) {
        const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }
        expect(gap(cellCentre(grid, middle), middle)).toBeCloseTo(grid.size / 2)
      }
    }),
  )
})

test('a step goes one cell, two keep to a line, and a step back returns', () => {
  const ways = fc.constantFrom({ x: 1, y: 0 }, { x: -1, y: 0 }, { x: 0, y: 1 }, { x: 0, y: -1 })
  fc.assert(
    fc.property(grid, point, ways, (cells, at, way) => {
      const [start, next] = [cellCentre(cells, at), nextCell(cells, at, way)]
      const { x, y } = nextCell(cells, next, way)
      expect(gap(start, next)).toBeCloseTo(cells.size)
      expect((x - start.x) * way.x + (y - start.y) * way.y).toBeCloseTo(gap(start, { x, y }))
      expect(gap(start, nextCell(cells, next, { x: -way.x, y: -way.y }))).toBeCloseTo(0)
    }),
  )
})
