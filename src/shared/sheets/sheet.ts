import { Refusal } from '../refusal'
import { counted } from '../words'
import { cellText } from './csv'
import { findHeader, type Header, quote, quoteAll } from './header'
import { checkCellCount, checkSheetSize, countOf } from './limits'
import { type DecimalMark, decimalMarkOf, readNumber } from './number-text'
import { OpenQuestion, type SheetOptions } from './options'
import { bodyRows, leadOf, type Row } from './rows'

/** Work that now and then yields how far it has come, from 0 to 1. */
export type Progress<Result = void> = Generator<number, Result>

const ROWS_PER_STEP = 2000
const FAULTS_SHOWN = 5
const NUMBER_COLUMNS =
  'x,y,radius,area,amount,effect,spell level,caster level,mp,spellcraft,sense magic,head count'.split(
    ',',
  )
const YES = /^(y|yes|t|true|1([.,]0+)?|x|on|✓|✔|ja|oui|s[ií]|wahr|vrai|sant)$/i
const NO = /^(n|no|f|false|0([.,]0+)?|-|off|nein|nej|non|falsch|faux|falskt)$/i

/** A sheet's cells, read one row at a time. A refusal's `field` is the column at fault. */
export class Sheet {
  readonly header: Header
  private readonly source: string
  private readonly parsed = new Map<string, Map<string, unknown>>()
  private readonly postponed: { row: Row; finish: () => void }[] = []
  /** Those of the columns with no header in which something was found. */
  private readonly filledUnnamed = new Set<number>()
  private row: Row = { number: 0, cells: [] }
  private totalRow?: number
  private mark?: { found: DecimalMark | undefined }

  constructor(
    source: string,
    private readonly options: SheetOptions,
  ) {
    checkSheetSize(source)
    // Spreadsheets neither show nor number this line.
    const [hint = '', stated] = /^\uFEFF?"?sep=([,;|\t])"?[,;\t]*(?:\r\n?|\n)/i.exec(source) ?? []
    const text = source.slice(hint.length).replace(/\r\n?/g, '\n')
    this.header = findHeader(text, stated, options)
    checkCellCount(text, this.header.delimiter)
    this.source = text
  }

  /** The current row, as a spreadsheet numbers it. */
  get rowNumber(): number {
    return this.row.number
  }

  /** Players' spell lists switch a row off with a # at its start. */
  get isSwitchedOff(): boolean {
    return leadOf(this.row.cells).startsWith('#')
  }

  /** Visits each row that holds something. Refuses at the end, with the first few faults. */
  *eachRow(visit: () => void): Progress {
    const lines = countOf('\n', this.source) + 1
    const unnamed = this.header.cells.flatMap((cell, position) => (cell ? [] : position))
    const faults: string[] = []
    const take = (): void => {
      this.checkWidth()
      for (const at of unnamed) if (this.row.cells[at]?.trim()) this.filledUnnamed.add(at)
      visit()
    }
    let done = 0
    for (const row of this.body()) {
      if (++done % ROWS_PER_STEP === 0) yield row.number / lines
      this.attempt(row, take, faults)
    }
    for (const { row, finish } of faults.length > 0 ? [] : this.postponed) {
      if (++done % ROWS_PER_STEP === 0) yield 1
      this.attempt(row, finish, faults)
    }
    if (faults.length > 0) throw new Refusal(faults.join('\n'))
  }

  /** Leaves part of this row's work until all rows are read. Its cells are gone by then. */
  postpone(finish: () => void): void {
    this.postponed.push({ row: { number: this.row.number, cells: [] }, finish })
  }

  has(column: string): boolean {
    return this.header.positions.has(column)
  }

  text(column: string): string | undefined {
    const position = this.header.positions.get(column)
    const cell = position === undefined ? undefined : this.row.cells[position]
    return (cell && cellText(cell)) || undefined
  }

  read<T>(column: string, parse: (text: string) => T): T | undefined {
    const text = this.text(column)
    try {
      return text === undefined ? undefined : parse(text)
    } catch (error) {
      if (error instanceof OpenQuestion) throw Object.assign(error, { field: column })
      throw error instanceof Refusal ? new Refusal(error.message, column) : error
    }
  }

  /** Like `read`, for a column that says the same few things over and over. */
  readOnce<T>(column: string, parse: (text: string) => T): T | undefined {
    const text = this.text(column)
    if (text === undefined) return undefined
    let known = this.parsed.get(column)
    if (!known) this.parsed.set(column, (known = new Map()))
    let value = known.get(text) as T | undefined
    if (value === undefined) known.set(text, (value = this.read(column, parse)))
    return value
  }

  number(column: string): number | undefined {
    return this.read(column, this.toNumber)
  }

  yesOrNo(column: string): boolean | undefined {
    return this.read(column, (text) => {
      if (YES.test(text) || NO.test(text)) return YES.test(text)
      throw new Refusal(`${quote(text)} is neither yes nor no.`)
    })
  }

  /** Says what the sheet holds that the import has no use for. */
  leftOut(): string[] {
    const { cells, positions } = this.header
    const used = new Set(positions.values())
    const names = cells.flatMap((cell, position) => {
      if (used.has(position)) return []
      if (cell) return [cell]
      return this.filledUnnamed.has(position) ? [`column ${position + 1}`] : []
    })
    return [
      names.length > 0 &&
        `${counted(names.length, 'unknown column')} left out: ${quoteAll(names)}.`,
      this.totalRow !== undefined && `Row ${this.totalRow} is a total, and is left out.`,
    ].filter((line) => line !== false)
  }

  private readonly toNumber = (text: string): number => readNumber(text, this.markFor)

  private readonly markFor = (text: string): DecimalMark | undefined => {
    if (this.options.decimal) return this.options.decimal
    this.mark ??= { found: decimalMarkOf(this.numberCells()) }
    // Spreadsheets that write decimal commas do not put commas between cells.
    const isPlain = this.header.delimiter === ',' && text.includes('.')
    return this.mark.found ?? (isPlain ? 'point' : undefined)
  }

  private *numberCells(): Generator<string> {
    const positions = NUMBER_COLUMNS.flatMap((column) => this.header.positions.get(column) ?? [])
    for (const { cells } of this.body()) {
      for (const position of positions) {
        const cell = cells[position]
        if (cell && /[.,]/.test(cell)) yield cell.trim()
      }
    }
  }

  private attempt(row: Row, work: () => void, faults: string[]): void {
    this.row = row
    try {
      work()
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      const column = this.header.cells[this.header.positions.get(error.field ?? '') ?? -1]
      const where = error.field ? `, column ${quote(column ?? error.field)}` : ''
      const message = `Row ${row.number}${where}: ${error.message}`
      if (error instanceof OpenQuestion) throw new OpenQuestion(message, error.question)
      if (faults.push(message) === FAULTS_SHOWN) throw new Refusal(faults.join('\n'))
    }
  }

  private body(): Generator<Row> {
    return bodyRows(this.source, this.header, (number) => (this.totalRow = number))
  }

  private checkWidth(): void {
    const { cells: header, delimiter } = this.header
    const { cells } = this.row
    if (cells.length <= header.length || !leadOf(cells.slice(header.length))) return
    const separator = delimiter === '\t' ? 'a tab' : quote(delimiter)
    throw new Refusal(
      `It has more cells than the header. Put quotation marks round any cell that holds ${separator}.`,
    )
  }
}
