import type { Campaign } from '../campaign/campaign'
import type { Id, Place } from '../campaign/fields'
import {
  FEET_PER_UNIT,
  feetPerCoordinate,
  type GameMap,
  shortUnit,
  type Unit,
} from '../campaign/map'
import type { Change } from '../campaign/patch'
import type { StoredImage } from '../contract/assets'
import { Refusal } from '../refusal'
import { Atlas, placeOf } from '../world/atlas'
import type { Point } from './grid'

/** From the top map down to this one. */
export function lineageOf(campaign: Campaign, map: GameMap): GameMap[] {
  const parent = campaign.get('maps', map.parent?.map)
  return parent ? [...lineageOf(campaign, parent), map] : [map]
}

/** The same place, on the innermost of the maps that lie over it. */
export function innermost(campaign: Campaign, place: Place): Place {
  const atlas = new Atlas(campaign)
  const spot = atlas.locate(place)
  for (const map of campaign.all('maps').toReversed()) {
    const isOver = spot && map.parent?.map === place.map && atlas.touches(map, spot, 0)
    const inner = isOver && atlas.project(spot, map.id)
    if (inner) return innermost(campaign, placeOf(inner))
  }
  return place
}

/** Every map, each followed by those that lie in it. */
export function mapTree(maps: readonly GameMap[], parent?: Id, depth = 0): [GameMap, number][] {
  return maps
    .filter((map) => map.parent?.map === parent)
    .sort((a, b) => a.name.localeCompare(b.name))
    .flatMap((map): [GameMap, number][] => [[map, depth], ...mapTree(maps, map.id, depth + 1)])
}

/** A GM whose maps are all in metres or kilometres wants the next in metres. */
export function isMetric(campaign: Campaign): boolean {
  const maps = campaign.all('maps')
  return maps.length > 0 && maps.every(({ unit }) => shortUnit(unit) === 'm')
}

/** The same size, told in another unit. */
export function withUnit(map: GameMap, unit: Unit): GameMap {
  return { ...map, unit, scale: feetPerCoordinate(map) / FEET_PER_UNIT[unit] }
}

export function withScale(
  map: GameMap,
  [from, to]: readonly [Point, Point],
  distance: number | undefined,
  unit: Unit,
): GameMap {
  const apart = Math.hypot(to.x - from.x, to.y - from.y)
  if (apart === 0) throw new Refusal('Click two different spots.')
  if (!distance || distance < 0) throw new Refusal('Enter a distance above 0.', 'scale')
  return { ...map, unit, scale: distance / apart, scaleIsGuess: undefined }
}

/** A map's first picture gives it its proportions, from the top left. Later ones take the map's. */
export function withImage(campaign: Campaign, map: GameMap, image: StoredImage): GameMap {
  if (map.image ?? map.playerImage) return { ...map, image: image.asset }
  const height = (map.width * image.height) / image.width
  const outer = campaign.get('maps', map.parent?.map)
  const feetDown = ((height - map.height) / 2) * feetPerCoordinate(map)
  const parent = map.parent &&
    outer && { ...map.parent, y: map.parent.y + feetDown / feetPerCoordinate(outer) }
  return { ...map, image: image.asset, height, parent, scaleIsGuess: true }
}

/** As a top map, in the world and on the plane where it was. */
export function unnested(campaign: Campaign, map: GameMap): GameMap {
  const { world, plane } = lineageOf(campaign, map)[0] as GameMap
  return { ...map, parent: undefined, world, plane }
}

/** The maps in it stay where they are, in the map that held it. Its events are kept, and flagged. */
export function mapRemoval(campaign: Campaign, map: GameMap): Change {
  const atlas = new Atlas(campaign)
  const children = campaign
    .all('maps')
    .filter(({ parent }) => parent?.map === map.id)
    .map((child) => {
      const centre = atlas.locate(child.parent)
      const parent = centre && map.parent && atlas.project(centre, map.parent.map)
      return parent ? { ...child, parent: placeOf(parent) } : unnested(campaign, child)
    })
  return {
    label: `Delete ${map.name}`,
    patch: { put: { maps: children }, remove: { maps: [map.id] } },
  }
}
