import type { Patch } from '../campaign/patch'
import type { Table } from './csv'

/** A preview shows this many records. */
export const PREVIEW_ROWS = 100

/** What one kind of sheet makes of its rows. */
export interface Reading {
  put: NonNullable<Patch['put']>
  /** How many records its rows gave. */
  count: number
  summary: string[]
  /** The first records as they will be stored, with defaults filled in. */
  preview: Table
}
