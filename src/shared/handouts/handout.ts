import { z } from 'zod'
import { assetSchema, idSchema, noteSchema } from '../campaign/fields'
import { mapSchema, UNITS } from '../campaign/map'
import { perceptionSchema } from '../campaign/scan'
import { BANDS } from '../rules/house-rules'

const LOOKS = ['parchment', 'grey'] as const
export type Look = (typeof LOOKS)[number]

/** `players` takes the map's own image only where the map has no players' version. */
const PICTURES = ['players', 'gm', 'diagram', 'none'] as const
export type Picture = (typeof PICTURES)[number]

export const LONGEST_HEADING = 1000
const heading = z.string().max(LONGEST_HEADING, 'Keep that under 1,000 characters.')

const lineSchema = z.strictObject({ text: noteSchema, reworded: noteSchema.optional() })
export type Line = z.infer<typeof lineSchema>

const entrySchema = lineSchema.extend({
  band: z.enum(BANDS),
  live: z.boolean(),
  east: z.number(),
  south: z.number(),
  dropped: z.boolean().optional(),
})
export type Entry = z.infer<typeof entrySchema>

/** The ground that a scan covered. Lengths are in feet from the scanner. */
const groundSchema = z.strictObject({
  range: z.number().positive(),
  facing: z.number().optional(),
  unit: z.enum(UNITS),
  /** A corner of one of the map's squares, and their side. */
  grid: z.strictObject({ east: z.number(), south: z.number(), side: z.number() }).optional(),
  /** The map as it was, so that another picture can be cut from it whatever becomes of it. */
  map: mapSchema
    .pick({ image: true, playerImage: true })
    .extend({
      left: z.number(),
      top: z.number(),
      width: z.number(),
      height: z.number(),
    })
    .optional(),
  /** The scanned part of one of those images, cut out once and kept as an image of its own. */
  crop: z.strictObject({ asset: assetSchema, from: assetSchema }).optional(),
})
export type Ground = z.infer<typeof groundSchema>

const findingSchema = z.strictObject({
  scanner: heading,
  date: heading,
  ground: groundSchema,
  ...perceptionSchema.pick({ present: true, tally: true }).shape,
  /** In place of the summary, which otherwise counts the entries that are not dropped. */
  reworded: noteSchema.optional(),
  entries: z.array(entrySchema),
})
export type Finding = z.infer<typeof findingSchema>

/** It names no other record, so no later edit to the campaign can alter it. */
export const handoutSchema = z.strictObject({
  id: idSchema,
  title: heading,
  date: heading,
  note: noteSchema.optional(),
  look: z.enum(LOOKS),
  picture: z.enum(PICTURES),
  /** One for each scan. */
  findings: z.array(findingSchema),
  /** For a witness, in place of findings. */
  card: z
    .strictObject({
      account: lineSchema,
      conditions: z.array(lineSchema.extend({ name: heading })),
    })
    .optional(),
})
export type Handout = z.infer<typeof handoutSchema>
export type NewHandout = Omit<Handout, 'id'>

/** The image that a crop should be cut from, if any. */
export function imageFor({ map }: Ground, picture: Picture): string | undefined {
  if (picture === 'players') return map?.playerImage ?? map?.image
  return picture === 'gm' ? map?.image : undefined
}

/** A crop goes out only while the image that it was cut from is the one chosen. */
export function cropFor(ground: Ground, picture: Picture): string | undefined {
  return ground.crop?.from === imageFor(ground, picture) ? ground.crop?.asset : undefined
}

export function imagesOfHandout({ findings }: Handout): string[] {
  return findings.flatMap(({ ground }) => ground.crop?.asset ?? [])
}
