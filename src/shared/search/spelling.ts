import MiniSearch from 'minisearch'
import { plain } from '../calendar/typed-text'
import type { Campaign } from '../campaign/campaign'
import { derived } from '../campaign/derived'
import type { Person } from '../campaign/person'
import { allSpells } from '../spells/spell-book'

const LONGEST_MENDED = 30

const vocabulary = derived(['people', 'maps', 'spells'], (campaign) => {
  const records = [...campaign.all('people'), ...campaign.all('maps'), ...allSpells(campaign)]
  const index = new MiniSearch({ fields: ['text'] })
  index.add({ id: 0, text: [...new Set(records.flatMap(({ name }) => name.split(' ')))].join(' ') })
  return index
})

const roll = derived(['people'], (campaign) => {
  const index = new MiniSearch<Person>({ fields: ['name'], processTerm: plain })
  index.addAll(campaign.all('people'))
  return index
})

/** Mends slips of the finger in the names of people, maps and spells. */
export function respell(campaign: Campaign, words: string[]): string {
  const person = personSpeltLike(campaign, words)
  return person?.name ?? words.map((word) => nearestWord(campaign, word)).join(' ')
}

/** Whose name two words or more come near to. One word in place makes a rough match of the next safe. */
export function personSpeltLike(campaign: Campaign, words: string[]): Person | undefined {
  if (words.length < 2 || words.some(({ length }) => length > LONGEST_MENDED)) return undefined
  const fuzzy = ({ length }: string): number => (length < 3 ? 0 : length < 5 ? 1 : 2)
  const found = roll(campaign).search(words.join(' '), { combineWith: 'AND', prefix: true, fuzzy })
  return campaign.get('people', found.find(({ terms }) => terms.length >= words.length)?.id)
}

function nearestWord(campaign: Campaign, word: string): string {
  const index = vocabulary(campaign)
  const isMendable = word.length >= 4 && word.length <= LONGEST_MENDED
  if (!isMendable || index.search(word, { prefix: true })[0]) return word
  const within = (fuzzy: number): string | undefined => index.search(word, { fuzzy })[0]?.terms[0]
  return within(1) ?? (word.length > 5 ? within(2) : undefined) ?? word
}
