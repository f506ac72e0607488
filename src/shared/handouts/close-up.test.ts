import fc from 'fast-check'
import { expect, it } from 'vitest'
import { closeUpOf } from './close-up'

/** A map whose edges lie these many feet from the scanner. */
const ground = ([west, north, east, south], facing?) => ({
  ...{ range: 60, facing, unit: 'ft' },
  map: { left: -west, top: -north, width: west + east, height: north + south },
})

it('enlarges a 40 × 30 ft room three times', () => {
  expect(closeUpOf(ground([10, 20, 30, 10]))).toEqual({
    box: { left: -10, top: -20, right: 30, bottom: 10 },
    zoom: 3,
  })
})

it('makes room for an aura beyond the room’s edge', () => {
  expect(closeUpOf(ground([10, 20, 30, 10]), [{ x: 50, y: 0 }])?.zoom).toBe(2)
})

it('leaves alone a map that fills the scan, and one that the scanner is not on', () => {
  expect(closeUpOf(ground([10, 20, 300, 300]), [{ x: -30, y: 0 }])).toBeUndefined()
  expect(closeUpOf(ground([-5, 20, 30, 10]))).toBeUndefined()
})

it('tells of no edge behind the scanner, nor of one out of range', () => {
  const near = fc.integer({ min: 1, max: 25 })
  const any = fc.integer({ min: 1, max: 500 })
  const far = fc.integer({ min: 61, max: 500 })
  fc.assert(
    fc.property(near, near, near, any, far, (west, north, east, behind, beyond) => {
      const facingNorth = closeUpOf(ground([west, north, east, 1], 0))
      expect(facingNorth?.zoom).toBeGreaterThan(1)
      expect(closeUpOf(ground([west, north, east, behind], 0))).toEqual(facingNorth)
      expect(closeUpOf(ground([west, north, east, beyond]))).toEqual(
        closeUpOf(ground([west, north, east, 61])),
      )
    }),
  )
})
