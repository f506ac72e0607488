import { z } from 'zod'
import { BANDS } from '../rules/house-rules'
import { idSchema, momentSchema, placeSchema, wholeField } from './fields'

const band = z.enum(BANDS)

/** One aura as the character made it out. Every figure is already a bracket, in words. */
const perceivedAuraSchema = z.strictObject({
  live: z.boolean(),
  band,
  /** Where it is, in feet east and south of the scanner. */
  east: z.number(),
  south: z.number(),
  /** Who or what bears it, as players know them. */
  carrier: z.string().optional(),
  /** Those to whom it clings just as strongly. Format 1 did not record them. */
  alsoOn: z.array(z.string()).optional(),
  twinkles: z.string().optional(),
  destroyedItem: z.boolean(),
  school: z.string().optional(),
  power: z.string().optional(),
  age: z.string().optional(),
  spell: z.string().optional(),
})
export type PerceivedAura = z.infer<typeof perceivedAuraSchema>

/** All that the character learned, and so all of a scan's outcome that players may be shown. */
export const perceptionSchema = z.strictObject({
  present: z.boolean(),
  /** From round 2. With none made out, `band` is that of the sum. */
  tally: z.strictObject({ live: z.int(), residue: z.int(), band }).optional(),
  /** From round 3. */
  auras: z.array(perceivedAuraSchema),
})
export type Perception = z.infer<typeof perceptionSchema>

export const LEARNABLE = ['age', 'school', 'spell'] as const
export type Learnable = (typeof LEARNABLE)[number]

/** The GM's side of a scan. */
const sumsSchema = z.strictObject({
  spellcraft: z.number(),
  result: z.number(),
  twinkles: z.number(),
  dc: z.number().nullable(),
  auras: z.array(
    z.strictObject({
      origin: z.string(),
      name: z.string(),
      twinkles: z.number(),
      dc: z.number(),
      band,
      live: z.boolean(),
      madeOut: z.boolean(),
      learned: z.array(z.enum(LEARNABLE)),
    }),
  ),
})
export type SummedAura = z.infer<typeof sumsSchema>['auras'][number]

export const scanRequestSchema = z.strictObject({
  at: momentSchema,
  who: idSchema,
  /** Degrees clockwise from the top of the map. Left out, the scanner turns a full circle. */
  facing: z.number().optional(),
  rounds: wholeField('Rounds', 1, 3),
  die: wholeField('The die', 1, 20),
  modifier: wholeField('The modifier', -100, 100),
  /** By origin key: true puts back what the rules leave out, and false leaves out any other. */
  include: z.record(z.string(), z.boolean()),
})
export type ScanRequest = z.infer<typeof scanRequestSchema>

/** A record of what was learned. Later edits to the past do not change it. */
export const scanSchema = scanRequestSchema.extend({
  id: idSchema,
  /** The scanner's name, as players know it. */
  scanner: z.string(),
  place: placeSchema,
  /** In feet. */
  range: z.number(),
  sums: sumsSchema,
  perception: perceptionSchema,
})
export type Scan = z.infer<typeof scanSchema>
