import { z } from 'zod'
import { changeSchema } from '../campaign/patch'
import { settingsSchema } from '../campaign/settings'
import { takes } from './operation'

/** The labels of the changes that undo and redo would act on. */
export interface HistoryLabels {
  undo?: string
  redo?: string
}

export interface CampaignState {
  folder: string
  revision: number
  /**
   * A `Patch` as JSON, which crosses between processes far faster than its objects would. It is left
   * out when the campaign is exactly what the `known` journal adds up to.
   */
  snapshot?: string
  history: HistoryLabels
  /** What was repaired or noticed in the campaign's files, for the GM to read. */
  notices: string[]
}

/** A journal in the present format, none of whose lines has been altered. */
export interface SoundJournal {
  /** Tells this state of the file from any other. */
  stamp: string
  /** Each is an `Entry` as JSON. */
  entries: string[]
}

const folder = z
  .string()
  .trim()
  .min(1, 'Enter a folder.')
  .max(4096, 'That is too long to be a folder.')

export const campaignOperations = {
  'campaign-create': takes(
    z.strictObject({
      name: settingsSchema.shape.name,
      parent: folder.optional(),
      sample: z.boolean().optional(),
    }),
  ).gives(),
  /** Opens nothing and writes nothing. */
  'campaign-read-ahead': takes(z.strictObject({ folder })).gives<SoundJournal | null>(),
  'campaign-open': takes(z.strictObject({ folder })).gives(),
  'campaign-close': takes(z.strictObject({})).gives(),
  'campaign-state': takes(
    z.strictObject({ known: z.string().optional() }),
  ).gives<CampaignState | null>(),
  /** Not applied when the campaign has moved on from `revision`. */
  'campaign-change': takes(z.strictObject({ revision: z.int(), change: changeSchema })).gives<{
    applied: boolean
  }>(),
  'campaign-undo': takes(z.strictObject({})).gives(),
  'campaign-redo': takes(z.strictObject({})).gives(),
}
