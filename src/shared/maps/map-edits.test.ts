import { expect, test } from 'vitest'
import { checkIntegrity } from '../campaign/integrity'
import { blankMap, feetPerCoordinate } from '../campaign/map'
import { at, cone, MAP, worldWith } from '../world/campaigns.fixture'
import { innermost, mapRemoval, mapTree, withImage, withScale, withUnit } from './map-edits'

const TOWN = { ...blankMap(2, 'Town'), scale: 3, parent: at(100, 80) }
const MANOR = { ...blankMap(3, 'Manor', 60, 40), parent: at(20, 30, 2) }
const nested = () =>
  worldWith({ maps: [TOWN, MANOR], events: [cone({ who: undefined, place: at(5, 5, 2) })] })
const feetOf = (world, place) => {
  const { east, south } = world.atlas.locate(place)
  return [east, south]
}

test('two clicks and a distance give the scale, and another unit keeps the size', () => {
  const scaled = withScale({ ...TOWN, scaleIsGuess: true }, [at(0), at(30, 40)], 2, 'mi')
  expect(scaled).toMatchObject({ unit: 'mi', scale: 0.04, scaleIsGuess: undefined })
  expect(feetPerCoordinate(withUnit(scaled, 'm'))).toBeCloseTo(211.2)
  expect(() => withScale(TOWN, [at(1), at(1)], 5, 'ft')).toThrow('two different spots')
  expect(() => withScale(TOWN, [at(1), at(2)], 0, 'ft')).toThrow('above 0')
})

test('a swapped image changes nothing else, and a first one moves nothing', () => {
  const world = nested()
  const image = { asset: 'new.png', width: 2000, height: 2000 }
  const pictured = { ...MANOR, image: 'old.png' }
  expect(withImage(world.campaign, pictured, image)).toEqual({ ...MANOR, image: 'new.png' })
  const before = feetOf(world, at(10, 10, 3))
  world.campaign.apply({ put: { maps: [withImage(world.campaign, MANOR, image)] } })
  expect(world.campaign.get('maps', 3).height).toBe(60)
  expect(feetOf(world, at(10, 10, 3))).toEqual(before.map((feet) => expect.closeTo(feet)))
})

test('deleting a map leaves the maps in it where they are, and keeps its events', () => {
  const world = nested()
  const { campaign } = world
  const before = feetOf(world, at(10, 10, 3))
  const { patch } = mapRemoval(campaign, TOWN)
  checkIntegrity(campaign, patch)
  const inverse = campaign.apply(patch)
  expect(feetOf(world, at(10, 10, 3))).toEqual(before)
  expect(world.flags(0).has(100)).toBe(true)
  campaign.apply(inverse)
  expect(world.at(0).auras).toHaveLength(1)
  const tree = mapTree(campaign.all('maps')).map(([{ name }, depth]) => `${depth} ${name}`)
  expect(tree).toEqual(['0 Field', '1 Town', '2 Manor'])
})

test('the maps in a deleted top map keep its world and plane', () => {
  const { campaign } = nested()
  const top = { ...campaign.get('maps', MAP), world: 'Oerth', plane: 'Shadow' }
  campaign.apply({ put: { maps: [top] } })
  campaign.apply(mapRemoval(campaign, top).patch)
  expect(campaign.get('maps', 2)).toMatchObject({
    parent: undefined,
    world: 'Oerth',
    plane: 'Shadow',
  })
})

test('a place belongs to the innermost map over it, and stays where it is', () => {
  const world = nested()
  const onTop = (place) => world.atlas.project(world.atlas.locate(place), MAP)
  expect(innermost(world.campaign, onTop(at(10, 15, 3)))).toEqual(at(10, 15, 3))
  expect(innermost(world.campaign, onTop(at(200, 100, 2)))).toEqual(at(200, 100, 2))
  expect(innermost(world.campaign, at(900, 80))).toEqual(at(900, 80))
})
