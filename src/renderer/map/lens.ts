import { FEET_PER_UNIT, type GameMap, type Unit } from '@shared/campaign/map'
import type { Viewport } from '@shared/overlay/discs'
import type { Point } from '@shared/maps/grid'
import { figure } from '@shared/words'
import type { Atlas, Frame, Spot } from '@shared/world/atlas'
import type { Camera } from './store'

/** Turns spots into the pixels of the page that show them, and back. */
export class Lens implements Viewport {
  readonly top: number
  readonly east: number
  readonly south: number
  readonly pixelsPerFoot: number
  /** The map coordinates at the top left pixel. */
  private readonly corner: Point

  constructor(
    readonly map: GameMap,
    private readonly atlas: Atlas,
    readonly camera: Camera,
    readonly width: number,
    readonly height: number,
  ) {
    const { x, y, resolution } = camera
    this.corner = { x: x - (width / 2) * resolution, y: y - (height / 2) * resolution }
    const { top, east, south } = this.spotAt({ x: 0, y: 0 })
    this.top = top
    this.east = east
    this.south = south
    this.pixelsPerFoot = 1 / resolution / (atlas.frameOf(map.id) as Frame).feetPerCoordinate
  }

  get middle(): Point {
    return { x: this.width / 2, y: this.height / 2 }
  }

  spotAt(pixel: Point): Spot {
    const { resolution } = this.camera
    return this.locate({
      x: this.corner.x + pixel.x * resolution,
      y: this.corner.y + pixel.y * resolution,
    })
  }

  /** The spot at these coordinates of the map in view. */
  locate({ x, y }: Point): Spot {
    return this.atlas.locate({ map: this.map.id, x, y }) as Spot
  }

  /** For a spot that `reaches` is true of. */
  pixelOf({ east, south }: Pick<Spot, 'east' | 'south'>): Point {
    const { pixelsPerFoot } = this
    return { x: (east - this.east) * pixelsPerFoot, y: (south - this.south) * pixelsPerFoot }
  }

  reaches(spot: Spot | undefined): spot is Spot {
    return spot?.top === this.top
  }

  shows({ x, y }: Point, margin = 0): boolean {
    return x >= -margin && y >= -margin && x <= this.width + margin && y <= this.height + margin
  }

  /** The pixels that a map with the same top map covers. */
  boxOf(map: GameMap): Box {
    const frame = this.atlas.frameOf(map.id) as Frame
    const scale = frame.feetPerCoordinate * this.pixelsPerFoot
    return { ...this.pixelOf(frame), width: map.width * scale, height: map.height * scale }
  }
}

export interface Box extends Point {
  width: number
  height: number
}

export function boxHolds(box: Box, { x, y }: Point): boolean {
  return x >= box.x && y >= box.y && x <= box.x + box.width && y <= box.y + box.height
}

export function pixelsBetween(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y)
}

export function distanceText(feet: number, unit: Unit): string {
  const distance = feet / FEET_PER_UNIT[unit]
  return `${figure(distance < 1000 ? Number(distance.toPrecision(3)) : Math.round(distance))} ${unit}`
}

export function sizeText({ width, height, scale, unit }: GameMap): string {
  return `${figure(width * scale)} × ${figure(height * scale)} ${unit}`
}
