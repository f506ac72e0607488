import { z } from 'zod'
import { momentSchema } from '../campaign/fields'

export const clockSchema = z.strictObject({ now: momentSchema })
export type Clock = z.infer<typeof clockSchema>

export const startingClock: Clock = { now: 0 }
