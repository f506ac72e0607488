import Papa from 'papaparse'
import { Refusal } from '../refusal'
import { figure, listed } from '../words'
import {
  CLASS_COLUMNS,
  columnFor,
  COLUMNS,
  headerKey,
  likeness,
  NEEDED_COLUMNS,
  SHEET_KINDS,
  SHEET_NOUNS,
  type SheetKind,
} from './columns'
import { MOST_COLUMNS } from './limits'
import { OpenQuestion, type SheetOptions } from './options'

export interface Header {
  kind: SheetKind
  delimiter: string
  /** How many rows lie above it. */
  offset: number
  cells: string[]
  /** Where each column that Afterglow knows is. */
  positions: Map<string, number>
}

const DELIMITERS = [',', ';', '\t', '|']
const ROWS_SEARCHED = 100
const CHARACTERS_SEARCHED = 100_000

/** Finds the row, the separator and the kind of sheet that together fit best. */
export function findHeader(
  text: string,
  stated: string | undefined,
  options: SheetOptions,
): Header {
  const start = text.slice(0, CHARACTERS_SEARCHED)
  const given = new Set(Object.values(options.columns ?? {}).map(headerKey))
  const candidates = (stated ? [stated] : DELIMITERS).flatMap((delimiter) =>
    Papa.parse<string[]>(start, { delimiter, newline: '\n', preview: ROWS_SEARCHED }).data.flatMap(
      (row, offset) => {
        const cells = row.map((cell) => cell.trim())
        const filled = cells.filter(Boolean)
        const chosen = filled.filter((cell) => given.has(headerKey(cell))).length
        return (options.kind ? [options.kind] : SHEET_KINDS).map((kind) => {
          const score = likeness(kind, filled) + chosen
          return { kind, delimiter, offset, cells, filled, score }
        })
      },
    ),
  )
  const [best, ...others] = candidates.sort(
    (a, b) => b.score - a.score || b.filled.length - a.filled.length || a.offset - b.offset,
  )
  if (!best?.filled.length) throw new Refusal('The sheet is empty.')
  if (best.cells.length > MOST_COLUMNS) {
    throw new Refusal(`A sheet can have up to ${figure(MOST_COLUMNS)} columns.`)
  }
  const isTied = others.some((other) => other.cells === best.cells && other.score === best.score)
  // A bare list of names is a list of people.
  const isNameList = best.score === 1 && best.filled.length === 1 && best.kind === 'people'
  if (isTied && !isNameList) {
    throw new OpenQuestion(
      `The headers (${quoteAll(best.filled)}) do not say what this sheet holds. Events need “time” and “event”, people “name”, and spells “name” and “level”.`,
      { asks: 'kind' },
    )
  }
  const header = { ...best, positions: findColumns(best.kind, best.cells, options.columns) }
  checkNeeded(header)
  return header
}

/** The first few, each cut short, so that a message stays readable whatever the file holds. */
export function quoteAll(texts: readonly string[]): string {
  const more = texts.length > 8 ? [`${figure(texts.length - 8)} more`] : []
  return listed([...texts.slice(0, 8).map(quote), ...more])
}

export function quote(text: string): string {
  return `“${text.slice(0, 40).replace(/\p{Cc}/gu, ' ')}${text.length > 40 ? '…' : ''}”`
}

function findColumns(
  kind: SheetKind,
  cells: string[],
  chosen: Record<string, string> = {},
): Map<string, number> {
  const picked = new Map<string, number>()
  for (const [name, header] of Object.entries(chosen)) {
    const column = columnFor(kind, name)
    const position = cells.findIndex((cell) => headerKey(cell) === headerKey(header))
    if (!column) {
      const known = listed(COLUMNS[kind].filter((other) => !CLASS_COLUMNS.includes(other)))
      throw new Refusal(`${quote(name)} is no column of ${SHEET_NOUNS[kind]}, which has ${known}.`)
    }
    if (position < 0) throw new Refusal(`The sheet has no column called ${quote(header)}.`)
    picked.set(column, position)
  }
  const positions = new Map(picked)
  cells.forEach((cell, position) => {
    const column = columnFor(kind, cell)
    if (!column || picked.has(column) || [...picked.values()].includes(position)) return
    const twin = cells[positions.get(column) ?? -1]
    if (twin !== undefined) {
      const headers = [twin, cell]
      const both = `Two columns, ${quoteAll(headers)}, could be “${column}”.`
      if (headerKey(twin) === headerKey(cell)) throw new Refusal(`${both} Remove or rename one.`)
      throw new OpenQuestion(both, { asks: 'column', kind, column, headers })
    }
    positions.set(column, position)
  })
  return positions
}

function checkNeeded({ kind, cells, positions }: Header): void {
  const hasClasses = CLASS_COLUMNS.some((column) => positions.has(column))
  const column = NEEDED_COLUMNS[kind].find(
    (needed) => !positions.has(needed) && !(needed === 'level' && hasClasses),
  )
  if (!column) return
  const headers = cells.filter(Boolean)
  const taken = [...positions.values()]
  const free = cells.filter((cell, position) => cell && !taken.includes(position))
  throw new OpenQuestion(
    `This is ${SHEET_NOUNS[kind]} with no “${column}” column. Its headers are ${quoteAll(headers)}.`,
    { asks: 'column', kind, column, headers: free.length > 0 ? free : headers },
  )
}
