import { escapeUTF8 } from 'entities/escape'

/** Text that is already HTML. Anything else that `markup` is given is escaped. */
export class Markup {
  constructor(readonly source: string) {}
}

type Content = Markup | string | number | false | undefined | readonly Content[]

/** What XML cannot hold, and the overrides that would turn the rest of a line back to front. */
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\u202a-\u202e]/gu

export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '')
}

export function markup(pieces: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(pieces.map((piece, index) => piece + sourceOf(contents[index])).join(''))
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source
  if (typeof content === 'string') return escapeUTF8(printable(content))
  if (typeof content === 'number') return String(Math.round(content * 100) / 100)
  return content ? content.map(sourceOf).join('') : ''
}
