import { z } from 'zod'
import { FURTHEST_MOMENT, momentSchema } from '../campaign/fields'

const span = (label: string): z.ZodNumber =>
  z
    .int(`Enter ${label}, such as 1d.`)
    .positive(`Make ${label} longer than nothing.`)
    .max(FURTHEST_MOMENT, 'That duration is too long.')

/** Lets game time follow real time between game sessions. Both figures are game seconds. */
const tieSchema = z.strictObject({
  perRealDay: span('the game time for each real day'),
  cap: span('the cap').optional(),
})
export type Tie = z.infer<typeof tieSchema>

/** The game session that is under way, or else the last one. */
const sessionSchema = z.strictObject({
  number: z.int().positive(),
  /** Where the session before it stopped, or for the first where it began. */
  since: momentSchema,
  /** `realAt` is in milliseconds since 1970 UTC, which no time zone or summer time can shift. */
  end: z.strictObject({ at: momentSchema, realAt: z.int() }).optional(),
})

export const clockSchema = z.strictObject({
  now: momentSchema,
  session: sessionSchema.optional(),
  tie: tieSchema.optional(),
})
export type Clock = z.infer<typeof clockSchema>

export const startingClock: Clock = { now: 0 }
