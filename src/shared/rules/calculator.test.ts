import { expect, it } from 'vitest'
import { halvingsOf, reachesOf } from './calculator'
import { defaultRules } from './house-rules'

it('follows Hökaland’s Cone of Cold until it is spent', () => {
  const rows = halvingsOf(45, defaultRules).map(({ minutes, dc, band }) => [minutes, dc, band])
  expect([0, 1, 2, 4, 6].map((index) => rows[index])).toEqual([
    [0, -2, 'Moderate'],
    [45, 3, 'Faint'],
    [90, 12, 'Faint'],
    [180, 21, 'Dim'],
    [270, 33, 'Trace'],
  ])
  expect(rows).toHaveLength(13)
})

it('rounds Borigon’s effect of 35 down at every distance', () => {
  const rows = reachesOf(35, defaultRules)
  expect(rows.map(({ felt }) => felt)).toEqual([35, 17, 11, 8, 7, 5, 5, 4, 3, 3, 2])
  expect(rows.slice(0, 3).map(({ leastMp, needed }) => [leastMp, needed])).toEqual([
    [-Infinity, undefined],
    [0, undefined],
    [Infinity, 14],
  ])
})
