import { z } from 'zod'
import type { Id } from '../campaign/fields'
import { Refusal } from '../refusal'
import { SHEET_KINDS, type SheetKind } from '../sheets/columns'
import type { Table } from '../sheets/csv'
import { type Question, sheetOptionsSchema } from '../sheets/options'
import { bytesSchema, IMAGE_LIMITS } from './assets'
import { takes } from './operation'

/** What an import will do. */
export interface ImportPreview {
  kind: SheetKind | 'calendar' | 'map' | 'rules'
  /** The name of its undo step. */
  label: string
  summary: string[]
  /** A sheet's first records, and how many it has in all. */
  sample?: { table: Table; count: number }
  map?: Id
  /** A calendar brings notes that the campaign lacks. */
  hasNewNotes?: boolean
}

export type ImportAnswer =
  | { preview: ImportPreview; ticket: number }
  /** One of the options would settle it. */
  | { question: Question; message: string }

/** For callers to check before they read a file. Sheets have a lower limit of their own. */
export function checkImportSize(bytes: number): void {
  if (bytes <= IMAGE_LIMITS.bytes) return
  throw new Refusal(
    `That file is over ${IMAGE_LIMITS.bytes / 1e6} MB. Split a sheet up, or save a map at a smaller size.`,
  )
}

export const importOperations = {
  /** Changes nothing, and takes the place of any import that is still waiting. */
  'import-read': takes(
    z.strictObject({ name: z.string(), bytes: bytesSchema, options: sheetOptionsSchema }),
  ).gives<ImportAnswer>(),
  'import-confirm': takes(z.strictObject({ ticket: z.int() })).gives<ImportPreview>(),
  'import-cancel': takes(z.strictObject({})).gives(),
  'sheet-export': takes(z.strictObject({ kind: z.enum(SHEET_KINDS) })).gives<string>(),
}
