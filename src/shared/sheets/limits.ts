import { Refusal } from '../refusal'
import { figure } from '../words'

const MEGABYTE = 1_000_000
const MOST_BYTES = 100 * MEGABYTE
/** As many rows as a spreadsheet holds. */
const MOST_LINES = 1_048_576
const MOST_CELLS = 30_000_000
export const MOST_COLUMNS = 1000

export function checkSheetSize(bytes: number): void {
  if (bytes <= MOST_BYTES) return
  throw new Refusal(`A sheet can be up to ${MOST_BYTES / MEGABYTE} MB. Split this one up.`)
}

/** Counts characters, so that an oversized sheet is refused before it is parsed. */
export function checkSheetShape(text: string, delimiter: string): void {
  if (occursOver(text, '\n', MOST_LINES)) {
    throw new Refusal(`A sheet can have up to ${figure(MOST_LINES)} lines. Split this one up.`)
  }
  if (text.length > MOST_CELLS && occursOver(text, delimiter, MOST_CELLS)) {
    throw new Refusal(`A sheet can have up to ${figure(MOST_CELLS)} cells. Split this one up.`)
  }
}

function occursOver(text: string, character: string, most: number): boolean {
  let count = 0
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) {
    if (++count > most) return true
  }
  return false
}
