import { accept, Refusal } from '../refusal'
import { listed } from '../words'
import type { Calendar } from './calendar'
import { readDayOfYear } from './date-reading'
import { formatDuration, parseDuration } from './duration-text'
import { canMatch } from './matching-days'
import { QUARTERS } from './moons'
import { type Names, namesOf } from './names'
import { type RepeatRule, repeatRuleSchema } from './repeat-rule'
import { typedText } from './typed-text'

const EXAMPLES = 'such as 1d, every Monday, day 5 of each month, every 3 March or full moon'
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth']
const ADVERBS = new Map(Object.entries({ hourly: '1h', daily: '1d', nightly: '1d', weekly: '1w' }))
const EACH_MONTH = /^(?:each|every|the) month$/
const UNIT = /^(round|minute|hour|day|week|tenday|month|year)$/
/** These are intervals even where the name of a month or weekday starts the same way. */
const INTERVAL =
  /^([\d.]+ ?([dhms]|sec|min)( \d+[hms])*|([\d.]+ )?(round|minute|hour|day|week|month)s?)$/

type Kind = 'month' | 'weekday' | 'moon'

export function parseRepeatRule(text: string, calendar: Calendar): RepeatRule {
  const typed = typedText(text, `Enter a repeat, ${EXAMPLES}.`)
  const rest = typed.replace(/^(?:every|each|on) (?:the )?|^the /, '')
  const readers = [readMoon, readDayOfMonth, readNthWeekday, readWeekdays, readYearly]
  let rule = INTERVAL.test(rest) ? readInterval(rest, calendar) : undefined
  for (const read of readers) rule ??= read(rest, calendar)
  rule = accept(repeatRuleSchema, rule ?? readInterval(rest, calendar))
  if (rule.kind === 'interval' || rule.kind === 'moon' || canMatch(rule, calendar)) return rule
  throw new Refusal(`“${text.trim()}” never comes in this calendar. Choose a day that it has.`)
}

/** Reads back as the same rule. */
export function formatRepeatRule(rule: RepeatRule, calendar: Calendar): string {
  const text = ruleInWords(rule, calendar)
  const fields = Object.keys(rule)
  try {
    const read = parseRepeatRule(text, calendar)
    if (JSON.stringify(read, fields) === JSON.stringify(rule, fields)) return text
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
  }
  // A name can mislead, as a month called Day does in “every 2 Day”.
  return ruleInWords(rule, calendar, true)
}

export function ruleInWords(rule: RepeatRule, calendar: Calendar, byPosition = false): string {
  const name = (kind: Kind, index: number): string =>
    (!byPosition && listOf(kind, calendar).written(index)) || `${kind} #${index + 1}`
  const monthName = (month?: number): string =>
    month === undefined ? 'each month' : name('month', month)
  switch (rule.kind) {
    case 'interval':
      return formatDuration(rule.seconds, calendar)
    case 'weekdays':
      return `every ${listed(rule.weekdays.map((weekday) => name('weekday', weekday)))}`
    case 'date':
      if (rule.month === undefined) return `day ${rule.day} of each month`
      return `every ${rule.day} ${monthName(rule.month)}`
    case 'nth-weekday': {
      const nth = rule.nth === 'last' ? 'last' : (ORDINALS[rule.nth - 1] ?? `#${rule.nth}`)
      return `${nth} ${name('weekday', rule.weekday)} of ${monthName(rule.month)}`
    }
    case 'moon':
      return `${rule.phase} of ${name('moon', rule.moon)}`
  }
}

function listOf(kind: Kind, calendar: Calendar): Names {
  return namesOf(calendar)[`${kind}s`]
}

/** By name, or as in “month #3” where names repeat. */
function find(kind: Kind, text: string, calendar: Calendar): number | undefined {
  const [, word, position] = /^(\w+) ?#(\d+)$/.exec(text) ?? []
  const list = listOf(kind, calendar)
  if (word === kind) return Number(position) - 1
  return list.find(text) ?? (kind === 'weekday' ? list.find(text.replace(/s$/, '')) : undefined)
}

function readMoon(text: string, calendar: Calendar): RepeatRule | undefined {
  const phase = QUARTERS.find((quarter) => text === quarter || text.startsWith(`${quarter} of `))
  if (!phase) return undefined
  const { moons } = calendar.definition
  const name = text.slice(`${phase} of `.length)
  const moon = !name && moons.length === 1 ? 0 : find('moon', name, calendar)
  if (moon !== undefined && moons[moon]) return { kind: 'moon', moon, phase }
  if (moons.length === 0) throw new Refusal('This calendar has no moon. Add one to it first.')
  const cause = name ? 'This calendar has no such moon. ' : ''
  throw new Refusal(`${cause}Say which moon, as in “${phase} of ${moons[0]?.name}”.`)
}

function readDayOfMonth(text: string): RepeatRule | undefined {
  const [, day, month = ''] = /^(?:day )?(\d+)(?:st|nd|rd|th)? (?:day )?of (.+)$/.exec(text) ?? []
  return EACH_MONTH.test(month) ? { kind: 'date', day: Number(day) } : undefined
}

function readNthWeekday(text: string, calendar: Calendar): RepeatRule | undefined {
  const pattern = `^(${ORDINALS.join('|')}|last|#\\d+|\\d+(?:st|nd|rd|th)) (.+)$`
  const [, ordinal = '', rest = ''] = new RegExp(pattern).exec(text) ?? []
  const nth = ORDINALS.indexOf(ordinal) + 1 || Number(/\d+/.exec(ordinal)?.[0]) || 'last'
  for (const { index } of rest.matchAll(/ (?:of|in) /g)) {
    const weekday = find('weekday', rest.slice(0, index), calendar)
    if (weekday === undefined) continue
    const name = rest.slice(index + ' of '.length)
    if (EACH_MONTH.test(name)) return { kind: 'nth-weekday', nth, weekday }
    const month = find('month', name, calendar)
    if (month !== undefined) return { kind: 'nth-weekday', nth, weekday, month }
  }
  return undefined
}

function readWeekdays(text: string, calendar: Calendar): RepeatRule | undefined {
  for (const names of [[text], text.split(/,? (?:and|&) |[,;/] ?/)]) {
    const weekdays = names.flatMap((name) => find('weekday', name, calendar) ?? [])
    if (weekdays.length === names.length) return { kind: 'weekdays', weekdays }
  }
  return undefined
}

function readYearly(text: string, calendar: Calendar): RepeatRule | undefined {
  const [, day, position] = /^(\d+) month ?#(\d+)$/.exec(text) ?? []
  if (position) return { kind: 'date', day: Number(day), month: Number(position) - 1 }
  const date = readDayOfYear(text, calendar)
  return date && { kind: 'date', day: date.day, month: date.month }
}

function readInterval(text: string, calendar: Calendar): RepeatRule {
  const duration = ADVERBS.get(text) ?? (UNIT.test(text) ? `1 ${text}` : text)
  if (/month|year|annual/.test(duration) || !/\d|^(an?|half|one|two|three) /.test(duration)) {
    throw new Refusal(`“${text}” does not say when it repeats. Enter a repeat ${EXAMPLES}.`)
  }
  return { kind: 'interval', seconds: parseDuration(duration, calendar) }
}
