import Papa from 'papaparse'
import { Refusal } from '../refusal'
import type { Header } from './header'

/** Few enough that a piece's cells are gone before the garbage collector would have to move them. */
const CHARACTERS_PER_PIECE = 32_000

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number
  cells: string[]
}

/** The rows under the header that hold a record, parsed only as they are asked for. */
export function* bodyRows(
  text: string,
  { cells: names, delimiter, offset }: Header,
  onTotal: (row: number) => void,
): Generator<Row> {
  // The header stands again where two sheets were joined.
  const isHeader = ({ cells }: Row): boolean =>
    names.length > 1 && names.every((name, position) => name === cells[position]?.trim())
  let last: Row | undefined
  for (const row of filledRows(text, delimiter)) {
    if (row.number <= offset + 1 || isHeader(row)) continue
    if (last) yield last
    last = row
  }
  if (!last) return
  const lead = leadOf(last.cells)
  if (last.number > offset + 2 && /^(grand )?totals?:?$/i.test(lead)) onTotal(last.number)
  // A sheet pasted from a chat or a wiki may end with the fence of its code block.
  else if (lead !== '```') yield last
}

function* filledRows(text: string, delimiter: string): Generator<Row> {
  let number = 0
  for (let start = 0, size = CHARACTERS_PER_PIECE; start < text.length;) {
    const lineEnd = text.indexOf('\n', start + size)
    const end = lineEnd < 0 ? text.length : lineEnd
    const { data, errors } = Papa.parse<string[]>(text.slice(start, end), {
      delimiter,
      newline: '\n',
      fastMode: false,
    })
    const [fault] = errors
    if (fault?.code === 'MissingQuotes' && end < text.length) {
      // The piece ended inside a cell of several lines.
      size = 2 * (end - start)
      continue
    }
    if (fault) {
      throw new Refusal(
        `Row ${number + (fault.row ?? 0) + 1}: a cell starts with a quotation mark but does not end with one. Add or remove the mark.`,
      )
    }
    for (const cells of data) {
      number++
      if (leadOf(cells)) yield { number, cells }
    }
    start = end + 1
    size = CHARACTERS_PER_PIECE
  }
}

/** What the first filled cell says. */
export function leadOf(cells: readonly string[]): string {
  return cells.find((cell) => cell.trim())?.trim() ?? ''
}
