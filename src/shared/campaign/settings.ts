import { z } from 'zod'
import { nameField } from './fields'

const plane = nameField('a plane')

export const settingsSchema = z.strictObject({
  name: nameField('a name for the campaign'),
  /** Fixes every automatic roll, so that none changes on reopening. */
  seed: z.int(),
  /** Pairs of planes that lie next to each other. */
  planeNeighbours: z.array(z.tuple([plane, plane])),
  /** The sample campaign shows its hints. */
  isSample: z.boolean().optional(),
})
export type Settings = z.infer<typeof settingsSchema>

export const HOME_WORLD = 'Home world'
export const HOME_PLANE = 'Material Plane'
