import { z } from 'zod'
import { assetSchema, type Id, idSchema, nameField, placeSchema, positiveField } from './fields'

const METRES_PER_FOOT = 0.3048
export const FEET_PER_UNIT = {
  ft: 1,
  m: 1 / METRES_PER_FOOT,
  km: 1000 / METRES_PER_FOOT,
  mi: 5280,
} as const
export const UNITS = ['ft', 'm', 'km', 'mi'] as const
export type Unit = (typeof UNITS)[number]

/** The unit for radii and ranges on a map, which are too short for its kilometres or miles. */
export function shortUnit(unit: Unit | undefined): 'ft' | 'm' {
  return unit === 'm' || unit === 'km' ? 'm' : 'ft'
}

export const mapSchema = z.strictObject({
  id: idSchema,
  name: nameField('a name for the map'),
  /** In map coordinates. Whatever image the map has is stretched over this box. */
  width: positiveField('Width', 1e9),
  height: positiveField('Height', 1e9),
  unit: z.enum(UNITS),
  /** Units per map coordinate. */
  scale: positiveField('Scale', 1e9),
  /** True while the scale is only the default for a new image. */
  scaleIsGuess: z.boolean().optional(),
  image: assetSchema.optional(),
  /** The picture for handouts, where the GM's shows secrets. */
  playerImage: assetSchema.optional(),
  grid: z
    .strictObject({
      kind: z.enum(['square', 'hex-rows', 'hex-columns']),
      /** From one cell's centre to the next, in map coordinates. */
      size: positiveField('Grid size', 1e9),
      /** Where a cell's top left corner lies, in map coordinates. */
      offset: placeSchema.omit({ map: true }).optional(),
    })
    .optional(),
  /** Where this map's centre lies on the map that holds it. */
  parent: placeSchema.optional(),
  /** Only a top map's world and plane count. Left out, it is the campaign's home world or plane. */
  world: nameField('a world').optional(),
  plane: nameField('a plane').optional(),
})
export type GameMap = z.infer<typeof mapSchema>

/** A grid of 5 ft squares whose coordinates are feet. */
export function blankMap(id: Id, name: string, width = 300, height = 200): GameMap {
  return { id, name, width, height, unit: 'ft', scale: 1, grid: { kind: 'square', size: 5 } }
}

export function feetPerCoordinate(map: GameMap): number {
  return map.scale * FEET_PER_UNIT[map.unit]
}
