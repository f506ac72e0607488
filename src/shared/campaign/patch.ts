import { z } from 'zod'
import { calendarSchema } from '../calendar/definition'
import { handoutSchema } from '../handouts/handout'
import { houseRulesSchema } from '../rules/house-rules'
import { clockSchema } from '../scheduler/clock'
import { spellSchema } from '../spells/spell'
import { eventSchema } from './event'
import { idSchema } from './fields'
import { mapSchema } from './map'
import { personSchema } from './person'
import { scanSchema } from './scan'
import { settingsSchema } from './settings'

/** What a campaign has exactly one of. */
const singlesSchema = z.strictObject({
  settings: settingsSchema,
  calendar: calendarSchema,
  rules: houseRulesSchema,
  clock: clockSchema,
})
export type Singles = z.infer<typeof singlesSchema>

/** What a campaign has many of. A new table needs only its line here. */
const tablesSchema = z.strictObject({
  maps: z.array(mapSchema),
  people: z.array(personSchema),
  events: z.array(eventSchema),
  scans: z.array(scanSchema),
  spells: z.array(spellSchema),
  handouts: z.array(handoutSchema),
})
type Tables = z.infer<typeof tablesSchema>
export type Table = keyof Tables
export type Row<Name extends Table> = Tables[Name][number]
export const TABLES = tablesSchema.keyof().options

/** Whole records to store or drop. A whole campaign is the patch that makes it from nothing. */
export const patchSchema = z.strictObject({
  set: singlesSchema.partial().optional(),
  put: tablesSchema.partial().optional(),
  remove: z.partialRecord(tablesSchema.keyof(), z.array(idSchema)).optional(),
  /** In a snapshot: the highest id ever given, so that a deleted record's is never given again. */
  lastId: z.int().nonnegative().optional(),
})
export type Patch = z.infer<typeof patchSchema>

/** One undo step. */
export const changeSchema = z.strictObject({
  /** Follows the word "Undo", as in "Log Cone of Cold". */
  label: z.string().max(1000),
  patch: patchSchema,
  /** Changes in a row with the same key are undone as one, as the live clock's ticks are. */
  joins: z.string().max(100).optional(),
})
export type Change = z.infer<typeof changeSchema>
