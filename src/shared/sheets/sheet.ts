import Papa from 'papaparse'
import { Refusal } from '../refusal'
import { counted } from '../words'
import { cellText } from './csv'
import { findHeader, type Header, quote, quoteAll } from './header'
import { checkCellCount, checkSheetSize } from './limits'
import { type DecimalMark, decimalMarkOf, readNumber } from './number-text'
import { OpenQuestion, type SheetOptions } from './options'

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
  private readonly rows: string[][]
  private readonly hasTotal: boolean
  private readonly parsed = new Map<string, Map<string, unknown>>()
  private cells: string[] = []
  private index = 0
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
    const { delimiter } = this.header
    checkCellCount(text, delimiter)
    const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' })
    const [fault] = errors
    if (fault) {
      throw new Refusal(
        `Row ${(fault.row ?? 0) + 1}: a cell starts with a quotation mark but does not end with one. Add or remove the mark.`,
      )
    }
    const last = data.findLastIndex((row) => row.some((cell) => cell.trim()))
    const lead = data[last]?.find((cell) => cell.trim())?.trim() ?? ''
    this.hasTotal = last > this.header.offset + 1 && /^(grand )?totals?:?$/i.test(lead)
    // A sheet pasted from a chat or a wiki may end with the fence of its code block.
    this.rows = this.hasTotal || lead === '```' ? data.slice(0, last) : data
  }

  /** The current row, as a spreadsheet numbers it. */
  get rowNumber(): number {
    return this.index + 1
  }

  /** Players' spell lists switch a row off with a # at its start. */
  get isSwitchedOff(): boolean {
    return (
      this.cells
        .find((cell) => cell.trim())
        ?.trim()
        .startsWith('#') ?? false
    )
  }

  /** Visits each row that holds something. Refuses at the end, with the first few faults. */
  *eachRow(visit: () => void): Progress {
    const faults: string[] = []
    for (let index = this.header.offset + 1; index < this.rows.length; index++) {
      if (index % ROWS_PER_STEP === 0) yield index / this.rows.length
      this.index = index
      this.cells = this.rows[index] ?? []
      if (this.isFiller(this.cells)) continue
      try {
        this.checkWidth()
        visit()
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        const column = this.header.cells[this.header.positions.get(error.field ?? '') ?? -1]
        const where = error.field ? `, column ${quote(column ?? error.field)}` : ''
        const message = `Row ${this.rowNumber}${where}: ${error.message}`
        if (error instanceof OpenQuestion) throw new OpenQuestion(message, error.question)
        if (faults.push(message) === FAULTS_SHOWN) break
      }
    }
    if (faults.length > 0) throw new Refusal(faults.join('\n'))
  }

  has(column: string): boolean {
    return this.header.positions.has(column)
  }

  text(column: string): string | undefined {
    const position = this.header.positions.get(column)
    const cell = position === undefined ? undefined : this.cells[position]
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
    if (!known.has(text)) known.set(text, this.read(column, parse))
    return known.get(text) as T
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
    const { cells, positions, offset } = this.header
    const used = new Set(positions.values())
    const names = cells.flatMap((cell, position) => {
      if (used.has(position)) return []
      if (cell) return [cell]
      const isFilled = this.rows.some((row, index) => index > offset && row[position]?.trim())
      return isFilled ? [`column ${position + 1}`] : []
    })
    return [
      names.length > 0 &&
        `${counted(names.length, 'unknown column')} left out: ${quoteAll(names)}.`,
      this.hasTotal && `Row ${this.rows.length + 1} is a total, and is left out.`,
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
    for (const row of this.rows.slice(this.header.offset + 1)) {
      for (const position of positions) {
        const cell = row[position]
        if (cell && /[.,]/.test(cell)) yield cell.trim()
      }
    }
  }

  /** An empty row, or the header again where two sheets were joined. */
  private isFiller(cells: string[]): boolean {
    const header = this.header.cells
    if (cells.every((cell) => !cell.trim())) return true
    return header.length > 1 && header.every((name, position) => name === cells[position]?.trim())
  }

  private checkWidth(): void {
    const { cells: header, delimiter } = this.header
    if (this.cells.length <= header.length) return
    if (this.cells.slice(header.length).every((cell) => !cell.trim())) return
    const separator = delimiter === '\t' ? 'a tab' : quote(delimiter)
    throw new Refusal(
      `It has more cells than the header. Put quotation marks round any cell that holds ${separator}.`,
    )
  }
}
