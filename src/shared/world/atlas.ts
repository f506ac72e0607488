import type { Campaign } from '../campaign/campaign'
import type { Id, Place } from '../campaign/fields'
import { feetPerCoordinate, type GameMap } from '../campaign/map'
import { HOME_PLANE, HOME_WORLD } from '../campaign/settings'
import { settle } from '../numbers'
import { ANY_PLANE, NEXT_PLANE, reachOfDistance, SAME_PLANE, SAME_WORLD } from '../rules/reach'
import { nameKey } from '../words'

/** A place, together with where it lies on its top map, in feet from that map's top left. */
export interface Spot extends Place {
  top: Id
  east: number
  south: number
}

/** How one map's coordinates lie on its top map. */
export interface Frame {
  top: Id
  /** The map's top left corner. */
  east: number
  south: number
  feetPerCoordinate: number
  world: string
  plane: string
}

/** Geometry across nested maps, worlds and planes. */
export class Atlas {
  private readonly frames = new Map<Id, Frame>()
  private readonly neighbours: Set<string>

  constructor(private readonly campaign: Campaign) {
    const pairs = campaign.settings.planeNeighbours.map((pair) => pair.map(nameKey))
    this.neighbours = new Set(pairs.flatMap(([a, b]) => [`${a}\n${b}`, `${b}\n${a}`]))
  }

  frameOf(id: Id): Frame | undefined {
    const known = this.frames.get(id)
    if (known) return known
    const map = this.campaign.get('maps', id)
    if (!map) return undefined
    const frame = this.frameFor(map)
    this.frames.set(id, frame)
    return frame
  }

  /** Nothing, if the place's map is gone. */
  locate(place: Place | undefined): Spot | undefined {
    const frame = place && this.frameOf(place.map)
    if (!frame) return undefined
    const { map, x, y } = place
    const east = frame.east + x * frame.feetPerCoordinate
    return { map, x, y, top: frame.top, east, south: frame.south + y * frame.feetPerCoordinate }
  }

  /** The same spot in another map's coordinates, if the two maps share a top map. */
  project(spot: Pick<Spot, 'top' | 'east' | 'south'>, map: Id): Spot | undefined {
    const frame = this.frameOf(map)
    if (frame?.top !== spot.top) return undefined
    const { top, east, south } = spot
    const x = (east - frame.east) / frame.feetPerCoordinate
    return { map, x, y: (south - frame.south) / frame.feetPerCoordinate, top, east, south }
  }

  /** Whether any of a disc, whose radius is in feet, lies over a map. */
  touches(map: GameMap, centre: Spot, radius: number): boolean {
    const spot = this.project(centre, map.id)
    if (!spot) return false
    const beyond = (at: number, size: number): number => Math.max(0, -at, at - size)
    const gap = Math.hypot(beyond(spot.x, map.width), beyond(spot.y, map.height))
    return gap * feetPerCoordinate(map) <= radius
  }

  /** Which of Borigon's distances parts a spot from the edge of an area, whose radius is in feet. */
  reach(centre: Spot, area: number, spot: Spot): number {
    if (centre.top === spot.top) return reachOfDistance(feetBetween(centre, spot) - area)
    const from = this.frameOf(centre.top) as Frame
    const to = this.frameOf(spot.top) as Frame
    if (from.plane === to.plane) return from.world === to.world ? SAME_WORLD : SAME_PLANE
    return this.neighbours.has(`${from.plane}\n${to.plane}`) ? NEXT_PLANE : ANY_PLANE
  }

  private frameFor(map: GameMap): Frame {
    const scale = feetPerCoordinate(map)
    const centre = this.locate(map.parent)
    if (centre) {
      return {
        ...(this.frameOf(centre.map) as Frame),
        east: centre.east - (map.width / 2) * scale,
        south: centre.south - (map.height / 2) * scale,
        feetPerCoordinate: scale,
      }
    }
    const world = nameKey(map.world ?? HOME_WORLD)
    const plane = nameKey(map.plane ?? HOME_PLANE)
    return { top: map.id, east: 0, south: 0, feetPerCoordinate: scale, world, plane }
  }
}

/** Infinity between maps that share no top map. */
export function feetBetween(a: Spot, b: Spot): number {
  if (a.top !== b.top) return Infinity
  const east = a.east - b.east
  const south = a.south - b.south
  return Math.sqrt(east * east + south * south)
}

/** The edge counts as inside. */
export function discHolds(centre: Spot, radius: number, spot: Spot): boolean {
  const distance = feetBetween(centre, spot)
  return distance < radius + 1 && settle(distance) <= settle(radius)
}

export function placeOf({ map, x, y }: Place): Place {
  return { map, x, y }
}
