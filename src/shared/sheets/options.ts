import { z } from 'zod'
import { Refusal } from '../refusal'
import { SHEET_KINDS, type SheetKind } from './columns'

/** The GM's answers, where a sheet does not speak for itself. */
export const sheetOptionsSchema = z.strictObject({
  kind: z.enum(SHEET_KINDS, 'The kind of sheet is events, people or spells.').optional(),
  /** For a column that Afterglow knows, the header that this sheet gives it. */
  columns: z.record(z.string(), z.string()).optional(),
  decimal: z.enum(['point', 'comma'], 'The decimal mark is point or comma.').optional(),
  /** For a calendar file. */
  withoutNotes: z.boolean().optional(),
})
export type SheetOptions = z.infer<typeof sheetOptionsSchema>

export type Question =
  | { asks: 'kind' }
  | { asks: 'decimal' }
  | { asks: 'column'; kind: SheetKind; column: string; headers: string[] }

/** A refusal that one of the options would answer. */
export class OpenQuestion extends Refusal {
  constructor(
    message: string,
    readonly question: Question,
  ) {
    super(message)
  }
}
