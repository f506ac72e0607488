import { Refusal } from '../refusal'
import { figure } from '../words'

const MEGABYTE = 1_000_000
const MOST_BYTES = 100 * MEGABYTE
/** As many rows as a spreadsheet holds. */
const MOST_LINES = 1_048_576
const MOST_CELLS = 30_000_000
/** The parser keeps a note of each one that is doubled or out of place. */
const MOST_QUOTES = 10_000_000
export const MOST_COLUMNS = 1000

/** Counts characters, so that an oversized sheet is refused before any work is done on it. */
export function checkSheetSize(text: string): void {
  if (text.length > MOST_BYTES) {
    throw new Refusal(`A sheet can be up to ${MOST_BYTES / MEGABYTE} MB. Split this one up.`)
  }
  if (['\n', '\r'].some((lineEnd) => occursOver(text, lineEnd, MOST_LINES))) {
    throw new Refusal(`A sheet can have up to ${figure(MOST_LINES)} lines. Split this one up.`)
  }
  if (occursOver(text, '"', MOST_QUOTES)) {
    throw new Refusal(
      `A sheet can have up to ${figure(MOST_QUOTES)} quotation marks. Split this one up.`,
    )
  }
}

export function checkCellCount(text: string, delimiter: string): void {
  if (occursOver(text, delimiter, MOST_CELLS)) {
    throw new Refusal(`A sheet can have up to ${figure(MOST_CELLS)} cells. Split this one up.`)
  }
}

function occursOver(text: string, character: string, most: number): boolean {
  return text.length > most && countOf(character, text, most + 1) > most
}

export function countOf(character: string, text: string, stopAt = Infinity): number {
  let count = 0
  for (let at = -1; count < stopAt && (at = text.indexOf(character, at + 1)) >= 0;) count++
  return count
}
