import { Refusal } from '../refusal'
import { nameKey } from '../words'

const LONGEST_TEXT = 1000
/** ASCII words with single spaces, as in each row of a long sheet. */
const ALREADY_TIDY = /^[!-~]+(?: [!-~]+)*$/

/** Text without the differences that a keyboard or a spreadsheet makes: case, accents, dashes. */
export function plain(text: string): string {
  if (ALREADY_TIDY.test(text)) return text.toLowerCase()
  return nameKey(text.normalize('NFD').replace(/[\u0300-\u036f]/g, ''))
    .replace(/[‐-―−]/g, '-')
    .replaceAll('’', "'")
}

export function typedText(text: string, whenEmpty: string): string {
  if (text.length > LONGEST_TEXT) throw new Refusal(`That is too long. ${whenEmpty}`)
  const typed = plain(text)
  if (!typed) throw new Refusal(whenEmpty)
  return typed
}
