export function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
  return plain.match(/[\p{L}\p{N}]+/gu) ?? []
}

const WHOLE = 0
const START = 1
const WORDS = 2

function closeness(typed: string[], name: string[]): number | undefined {
  if (!typed.every((word) => name.some((other) => other.startsWith(word)))) return undefined
  if (typed.length === name.length && typed.every((word) => name.includes(word))) return WHOLE
  return typed.every((word, index) => name[index]?.startsWith(word)) ? START : WORDS
}

/** The items in whose name each typed word begins a word: closest first, else in the order given. */
export function matching<Item>(
  items: readonly Item[],
  nameOf: (item: Item) => string,
  text: string,
): Item[] {
  const typed = wordsOf(text)
  if (typed.length === 0) return []
  return items
    .map((item) => ({ item, rank: closeness(typed, wordsOf(nameOf(item))) }))
    .filter((match): match is { item: Item; rank: number } => match.rank !== undefined)
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item)
}
