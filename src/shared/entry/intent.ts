import type { Campaign } from '../campaign/campaign'
import type { EventFields, EventKind } from '../campaign/event'
import { EVENT_KINDS, EVENT_VERBS, wordsForKind } from '../campaign/event-words'
import type { Id, Moment } from '../campaign/fields'
import type { GameMap } from '../campaign/map'
import { type Hit, searchCampaign } from '../search/search'
import { personSpeltLike } from '../search/spelling'
import { type ActedOn, actedOn } from './acted-on'
import type { CastDraft } from './castings'
import { matching, wordsOf } from './name-match'
import { readCastings, type Reading } from './typed-line'

type Form = Pick<EventFields, 'kind'> & Partial<Pick<EventFields, 'at' | 'repeat'>> & ActedOn

/** All that a typed line could mean. */
export interface Intent {
  hits: Hit[]
  castings: CastDraft[]
  /** Other events that a word such as “absorbs” names, with the line's person and time. */
  forms: Form[]
  /** Who means to look for magic. Logging their spell would only add to the residue. */
  scanner?: Id
  /** The scanner's d20, as in “mira detects 14”. */
  die?: number
  /** The map that a move or a casting names, on which its spot is then chosen. */
  destination?: Id
  /** Enter takes the first of these, so it is `castings` only for a line that clearly is one. */
  likeliest: 'hits' | 'castings' | 'forms'
}

const MOST_HITS = 12
const SHORTEST_VERB = 3
/** Not a death: in “Isolde killed Aldous” it is not Isolde who dies. */
const TAKES_OBJECT: EventKind[] = ['move', 'destroy', 'absorb', 'give', 'end']
const ENDING = /^(.+?) (?:ends|ended|(?:is )?dismissed|(?:is )?dispelled)$|^(?:end|dismiss) (.+)$/
const SCANNING = /^(?:scans?|detects?(?: magic)?)(?: (?:rolls? |with )?(?:an? )?(\d{1,2}))?$/
const TO_MAP = /\b(?:to|into|for) (?:the )?(.+)$/
const IN_MAP = /^\w+ (?:the )?(.+)$/i
const PARTY_TO = /^(?:\w+ )?(?:the )?party (?:\w+ )?(?:in)?to (?:the )?(.+)$/i

/** The maps that a line such as “party to the manor” may mean. */
export function partyDestinations(campaign: Campaign, line: string): GameMap[] {
  const [, there = ''] = PARTY_TO.exec(line.trim()) ?? []
  return mapsCalled(campaign, there)
}

function mapsCalled(campaign: Campaign, text: string): GameMap[] {
  return matching(campaign.all('maps'), ({ name }) => name, text)
}

export function intentOf(campaign: Campaign, line: string, moment: Moment): Intent {
  const hits = searchCampaign(campaign, line, MOST_HITS)
  const ending = endingIn(campaign, line, moment)
  if (ending) return { hits, castings: [], forms: [ending], likeliest: 'forms' }
  const all = readCastings(campaign, line, moment)
  const isName = personSpeltLike(campaign, wordsOf(line)) !== undefined
  // What is nearly someone's surname is no spell, unless it is one to the letter.
  const readings = all.filter((one) => !isName || !one.typed || isSpeltOut(one))

  const [first] = readings
  const said = wordsOf(first?.typed ?? line).filter((word) => word !== 'is' && word !== 'was')
  const [verb = '', ...object] = said
  const kinds =
    verb.length < SHORTEST_VERB ? [] : matching(EVENT_KINDS, wordsForKind, verb.replace(/s$/, ''))
  const at = first?.draft.at === moment ? undefined : first?.draft.at
  const { who, repeat, target } = first?.draft ?? {}
  // A half-typed time may be years ahead, and must not set off a replay.
  const reached = Math.min(at ?? moment, Math.max(moment, campaign.now))
  const sentence = { who, verb, object: object.join(' '), target, at: reached }
  const forms = kinds
    .map((kind): Form => ({ kind, who, at, repeat, ...actedOn(campaign, kind, sentence) }))
    .sort((a, b) => Number(!a.of) - Number(!b.of))

  const [scanning, die] = SCANNING.exec(said.join(' ')) ?? []
  if (who !== undefined && at === undefined && scanning) {
    const castings = readings.filter(({ isKnown }) => isKnown).map(({ draft }) => draft)
    return {
      hits,
      castings,
      forms: [],
      scanner: who,
      ...(die && { die: Number(die) }),
      likeliest: 'forms',
    }
  }
  const isSpell = first?.isKnown || first?.draft.spellLevel !== undefined || / casts? /i.test(line)
  const isVerb =
    (object.length === 0 || (!isSpell && kinds.some((kind) => TAKES_OBJECT.includes(kind)))) &&
    kinds.some((kind) => verb === `${kind}s` || EVENT_VERBS[kind]?.includes(verb))
  const castings = readings.filter(({ isKnown }) => isKnown || !isVerb).map(({ draft }) => draft)
  // An item changes hands, and a spell is dismissed, time and again.
  const isAgain = forms.some(({ kind, of }) => of && kind !== 'destroy')
  const isNews = first?.isExplicit || isAgain || hits.every(({ kind }) => kind !== 'event')
  if (first && isVerb) {
    const [, there = ''] = TO_MAP.exec(object.join(' ')) ?? []
    const destination = kinds.includes('move') ? mapsCalled(campaign, there)[0]?.id : undefined
    return { hits, castings, forms, destination, likeliest: isNews ? 'forms' : 'hits' }
  }
  const isNamed = matching(campaign.all('people'), ({ name }) => name, line).length > 0
  const isCasting = first && !isNamed && isClear(campaign, first, hits)
  const [, there = ''] = IN_MAP.exec(first?.draft.note ?? '') ?? []
  const destination = mapsCalled(campaign, there)[0]?.id
  return { hits, castings, forms, destination, likeliest: isCasting ? 'castings' : 'hits' }
}

/** For “Haste ends” and “dismiss Haste”, which name no one who does it. */
function endingIn(campaign: Campaign, line: string, at: Moment): Form | undefined {
  const [, before, after] = ENDING.exec(wordsOf(line).join(' ')) ?? []
  const object = before ?? after
  const named = object ? actedOn(campaign, 'end', { verb: 'ends', object, at }) : {}
  return named.of ? { kind: 'end', ...named } : undefined
}

function isSpeltOut({ draft, typed, isKnown }: Reading): boolean {
  const [name, given] = [draft.what ?? '', typed].map((text) => wordsOf(text).sort().join(' '))
  return isKnown && name === given
}

function isClear(campaign: Campaign, reading: Reading, hits: Hit[]): boolean {
  const { who, spellLevel, casterLevel } = reading.draft
  if (!reading.typed || (spellLevel === undefined && !reading.isKnown)) return false
  if (reading.isExplicit || (isSpeltOut(reading) && casterLevel !== undefined)) return true
  // The party casts the same spells round after round; anyone else's castings get looked up.
  const isRepeat = ({ kind, id }: Hit): boolean => {
    const event = kind === 'event' ? campaign.get('events', id) : undefined
    return event?.kind === 'cast' && event.who === who && campaign.get('people', who)?.type === 'pc'
  }
  return hits.every((hit) => hit.kind === 'spell' || hit.kind === 'scan' || isRepeat(hit))
}
