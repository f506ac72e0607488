import { Refusal } from '../refusal'
import { quote } from './header'
import { OpenQuestion, type SheetOptions } from './options'

export type DecimalMark = NonNullable<SheetOptions['decimal']>

/** Nearly every cell, and never one with two readings. */
const PLAIN = /^-?\d+(\.\d\d?)?$/
const WITH_POINT = /^[-+]?(\d+|[1-9]\d{0,2}([, ']\d{3})+|(?=\.\d))(\.\d*)?(e[-+]?\d+)?$/i
const WITH_COMMA = /^[-+]?(\d+|[1-9]\d{0,2}([. ']\d{3})+|(?=,\d))(,\d*)?(e[-+]?\d+)?$/i

/** What the text means under each decimal mark. */
function readings(text: string): Record<DecimalMark, number | undefined> {
  const tidy = text
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/^\((.*)\)$/, '-$1')
    .replace(/^[−–]/, '-')
    .replace(/\s/g, ' ')
    .replaceAll('’', "'")
  return {
    point: WITH_POINT.test(tidy) ? Number(tidy.replace(/[, ']/g, '')) : undefined,
    comma: WITH_COMMA.test(tidy) ? Number(tidy.replace(/[. ']/g, '').replace(',', '.')) : undefined,
  }
}

/** The mark that the numbers agree on, going by those that can be read in only one way. */
export function decimalMarkOf(texts: Iterable<string>): DecimalMark | undefined {
  const marks = new Set<DecimalMark>()
  for (const text of texts) {
    const { point, comma } = readings(text)
    if ((point === undefined) !== (comma === undefined)) {
      marks.add(point === undefined ? 'comma' : 'point')
    }
  }
  return marks.size === 1 ? [...marks][0] : undefined
}

/** `markFor` is asked only about a number such as 1,234, which has two readings. */
export function readNumber(
  text: string,
  markFor: (text: string) => DecimalMark | undefined,
): number {
  if (PLAIN.test(text)) return Number(text) || 0
  const both = readings(text)
  const { point = both.comma, comma = both.point } = both
  if (point === undefined || comma === undefined) {
    throw new Refusal(`${quote(text)} is not a number.`)
  }
  const mark = point === comma ? 'point' : markFor(text)
  if (mark) return (mark === 'point' ? point : comma) || 0
  throw new OpenQuestion(
    `${quote(text)} is ${point} with a decimal point, but ${comma} with a decimal comma.`,
    { asks: 'decimal' },
  )
}
