import Papa from 'papaparse'

export type CellValue = string | number | undefined
export interface Table {
  columns: string[]
  rows: CellValue[][]
}

/** Text that a spreadsheet would run as a formula, or whose outer spaces an import would drop. */
const NEEDS_GUARD = /^'*[=+\-@＝＋－＠\s]|\s$/

/** A spreadsheet may split at these too, and would run what follows one as a formula. */
const OTHER_SEPARATOR = /[;\t]/

/** What a cell says, without the apostrophe that `writeCsv` guards some text with. */
export function cellText(cell: string): string {
  const isGuarded = cell.startsWith("'") && NEEDS_GUARD.test(cell.slice(1))
  return isGuarded ? cell.slice(1) : cell.trim()
}

/** The byte-order mark is what makes Excel read the file as UTF-8. */
export function writeCsv({ columns, rows }: Table): string {
  const guarded = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' && NEEDS_GUARD.test(cell) ? `'${cell}` : cell)),
  )
  const text = Papa.unparse([columns, ...guarded], { quotes: (cell) => OTHER_SEPARATOR.test(cell) })
  return `${Papa.BYTE_ORDER_MARK}${text}\r\n`
}

/** Has the columns that some record fills, and those in `always`. */
export function tableOf(
  records: readonly Record<string, CellValue>[],
  order: readonly string[],
  always: readonly string[],
): Table {
  const columns = order.filter(
    (column) => always.includes(column) || records.some((record) => (record[column] ?? '') !== ''),
  )
  return { columns, rows: records.map((record) => columns.map((column) => record[column])) }
}
