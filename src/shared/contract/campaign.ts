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
  /** A `Patch` as JSON, which crosses between processes far faster than its objects would. */
  snapshot: string
  history: HistoryLabels
  /** What was repaired or noticed in the campaign's files, for the GM to read. */
  notices: string[]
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
  'campaign-open': takes(z.strictObject({ folder })).gives(),
  'campaign-close': takes(z.strictObject({})).gives(),
  'campaign-state': takes(z.strictObject({})).gives<CampaignState | null>(),
  /** Not applied when the campaign has moved on from `revision`. */
  'campaign-change': takes(z.strictObject({ revision: z.int(), change: changeSchema })).gives<{
    applied: boolean
  }>(),
  'campaign-undo': takes(z.strictObject({})).gives(),
  'campaign-redo': takes(z.strictObject({})).gives(),
}
