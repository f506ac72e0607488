/** More words than anyone types, and few enough for each to have a bit of one number. */
const MOST_WORDS = 12
const LONGEST_WORD = 60

function unaccented(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase()
}

/** Each plain letter with the accented ones that it stands for. */
const SPELLINGS = new Map([["'", "['’]?"]])
const ACCENTED = Array.from({ length: 0x190 }, (_, step) => String.fromCharCode(0xc0 + step))
for (const letter of 'abcdefghijklmnopqrstuvwxyz') {
  const accented = ACCENTED.filter((other) => unaccented(other) === letter)
  SPELLINGS.set(letter, `[${letter}${accented.join('')}]`)
}

function patternFor(word: string): RegExp {
  const letters = [...word].slice(0, LONGEST_WORD).map((letter) => SPELLINGS.get(letter) ?? letter)
  // Scripts that write no spaces have no starts of words to hold to.
  const start = /^[a-z\d]/.test(word) ? '(?<![a-z\\dß-ÿ])' : ''
  return new RegExp(start + letters.join(''), 'i')
}

/** Typed words, each of which must start a word of the text, whatever the case or accents. */
export class Query {
  readonly words: string[]
  /** One bit for each word. */
  readonly all: number
  private readonly patterns: RegExp[]
  private readonly known = new Map<string, number>()

  constructor(text: string) {
    const plain = unaccented(text).replaceAll('’', "'")
    this.words = (plain.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}']*/gu) ?? []).slice(0, MOST_WORDS)
    this.patterns = this.words.map(patternFor)
    this.all = 2 ** this.words.length - 1
  }

  /** Adds the bits of the words that a text holds to those `found` already. */
  inText(text: string | undefined, found = 0): number {
    if (!text) return found
    let bits = found
    for (let index = 0; index < this.patterns.length; index++) {
      const bit = 1 << index
      if (!(bits & bit) && this.patterns[index]?.test(text)) bits |= bit
    }
    return bits
  }

  /** The same for a name that many records share, which is read only once. */
  inName(name: string | undefined): number {
    if (!name) return 0
    let bits = this.known.get(name)
    if (bits === undefined) this.known.set(name, (bits = this.inText(name)))
    return bits
  }

  matches(...texts: (string | undefined)[]): boolean {
    return texts.reduce<number>((found, text) => this.inText(text, found), 0) === this.all
  }

  /** Where the first of the words stands in a text, or −1. */
  positionIn(text: string): number {
    const positions = this.patterns.map((pattern) => text.search(pattern)).filter((at) => at >= 0)
    return positions.length > 0 ? Math.min(...positions) : -1
  }
}
