import { FURTHEST_MOMENT } from '../campaign/fields'
import { Refusal } from '../refusal'
import { counted, NUMBER_WORDS } from '../words'
import type { Calendar } from './calendar'
import { typedText } from './typed-text'

const EXAMPLES = 'such as 45m, 1.5h, 2d 4h or 3 rounds'

const UNIT_WORDS = [
  ['second', /^(s|secs?|seconds?)$/],
  ['round', /^(r|rds?|rnds?|rounds?)$/],
  ['minute', /^(m|mins?|minutes?)$/],
  ['hour', /^(h|hrs?|hours?)$/],
  ['day', /^(d|days?)$/],
  ['week', /^(w|wks?|weeks?)$/],
] as const

const NUMBER_WORD = new RegExp(`\\b(${NUMBER_WORDS.join('|')})\\b`, 'g')
const TERM = /((?:\d+ )?\d+\/\d+|\d+(?:[.,]\d+)?|\.\d+) ?([a-z]+)\.?(?:,? and |, ?| ?\+ ?| )?/y

/** Whole seconds, and never negative. */
export function parseDuration(text: string, calendar: Calendar): number {
  const typed = typedText(text, `Enter a duration, ${EXAMPLES}.`)
  if (typed.startsWith('-')) throw new Refusal('A duration cannot be negative.')
  if (/^[\d.,]+$/.test(typed)) {
    throw new Refusal(
      `“${typed}” needs a unit: ${typed} rounds, ${typed}m, ${typed}h or ${typed}d?`,
    )
  }
  const terms = asTerms(typed)
  let seconds = 0
  TERM.lastIndex = 0
  do {
    const [, amount, unit] = TERM.exec(terms) ?? []
    if (!amount || !unit) throw new Refusal(`“${text.trim()}” is not a duration, ${EXAMPLES}.`)
    seconds += amountOf(amount) * secondsIn(unit, calendar)
  } while (TERM.lastIndex < terms.length)
  if (!(seconds <= FURTHEST_MOMENT)) throw new Refusal('That duration is too long.')
  return Math.round(seconds)
}

/** Exact, so that it reads back as the same duration. */
export function formatDuration(seconds: number, calendar: Calendar): string {
  return written(seconds, calendar, Infinity)
}

/** The largest unit and the one below it. */
export function roughDuration(seconds: number, calendar: Calendar): string {
  return written(Math.round(seconds), calendar, 2)
}

/** Fights and their spells are over well within this. */
const MOST_ROUNDS = 50

/** In rounds, one begun counting whole, or nothing for longer than a fight. */
export function inRounds(seconds: number, calendar: Calendar): string | undefined {
  const rounds = Math.ceil(seconds / calendar.seconds.round)
  return rounds > 0 && rounds <= MOST_ROUNDS ? counted(rounds, 'round') : undefined
}

function written(seconds: number, calendar: Calendar, units: number): string {
  if (seconds < 0) return `-${written(-seconds, calendar, units)}`
  if (seconds === 0) return '0s'
  const { round, minute, hour, day } = calendar.seconds
  if (seconds < minute && seconds % round === 0) return counted(seconds / round, 'round')
  const parts: string[] = []
  let rest = seconds
  let used = 0
  for (const [unit, size] of Object.entries({ d: day, h: hour, m: minute, s: 1 })) {
    const count = Math.floor(rest / size)
    rest -= count * size
    if (count > 0) parts.push(`${count}${unit}`)
    if (parts.length > 0 && ++used === units) break
  }
  return parts.join(' ')
}

/** Rewrites the other ways of saying a duration as amounts with units. */
function asTerms(typed: string): string {
  return typed
    .replace(/^\+ ?/, '')
    .replace(/^(\d+):(\d\d+)$/, '$1h $2m')
    .replace(/^(\d+):(\d\d+):(\d\d+)$/, '$1h $2m $3s')
    .replace(/(\dh ?\d\d)$/, '$1m')
    .replace(/\bhalf an? /g, '0.5 ')
    .replace(/\ban? /g, '1 ')
    .replace(/ ?½/g, '.5')
    .replace(NUMBER_WORD, (word) => String(NUMBER_WORDS.indexOf(word) + 1))
}

function amountOf(amount: string): number {
  if (/^[1-9]\d{0,2},\d{3}$/.test(amount)) {
    const readings = `${amount.replace(',', '')} or ${Number(amount.replace(',', '.'))}`
    throw new Refusal(`“${amount}” could mean ${readings}. Write it without the comma.`)
  }
  const [, whole = 0, above, below] = /^(?:(\d+) )?(\d+)\/(\d+)$/.exec(amount) ?? []
  return below ? Number(whole) + Number(above) / Number(below) : Number(amount.replace(',', '.'))
}

function secondsIn(word: string, calendar: Calendar): number {
  const unit = UNIT_WORDS.find(([, spellings]) => spellings.test(word))?.[0]
  if (unit) return unit === 'second' ? 1 : calendar.seconds[unit]
  if (/^tendays?$/.test(word)) return 10 * calendar.seconds.day
  if (/^(mos?|months?|y|yrs?|years?)$/.test(word)) {
    throw new Refusal('Months and years vary in length. Give the duration in days or weeks.')
  }
  throw new Refusal(`“${word}” is not a unit of time. Use rounds, s, m, h, d or weeks.`)
}
