import { z } from 'zod'
import { FURTHEST_MOMENT, type Moment, momentSchema } from '../campaign/fields'
import { capitalised, counted } from '../words'
import type { Calendar } from './calendar'
import { nextMatchingDay } from './matching-days'
import { type RepeatRule, repeatRuleSchema } from './repeat-rule'
import { ruleInWords } from './repeat-text'
import { formatMoment } from './time-text'

export type { RepeatRule }
export { formatRepeatRule, parseRepeatRule } from './repeat-text'

export const repeatSchema = z.strictObject({
  rule: repeatRuleSchema,
  /** The last moment at which it may happen. */
  until: momentSchema.optional(),
  skip: z.array(momentSchema).max(10_000, 'Up to 10,000 occurrences can be skipped.').optional(),
})
export type Repeat = z.infer<typeof repeatSchema>

const skipSets = new WeakMap<readonly Moment[], Set<Moment>>()

/** The earliest occurrence at or after `from`. The first time counts, whatever the rule says. */
export function nextOccurrence(
  first: Moment,
  { rule, until = FURTHEST_MOMENT, skip }: Repeat,
  from: Moment,
  calendar: Calendar,
): Moment | undefined {
  let next = from <= first ? first : nextByRule(first, rule, from, until, calendar)
  while (skip && next <= until && isSkipped(skip, next)) {
    next = nextByRule(first, rule, next + 1, until, calendar)
  }
  return next <= until ? next : undefined
}

export function describeRepeat({ rule, until, skip }: Repeat, calendar: Calendar): string {
  const text = ruleInWords(rule, calendar)
  const lead = { interval: 'every ', moon: 'every ', 'nth-weekday': 'the ', weekdays: '', date: '' }
  const unit = Object.entries(calendar.seconds).find(
    ([, seconds]) => rule.kind === 'interval' && rule.seconds === seconds,
  )
  const end = until === undefined ? '' : ` until ${formatMoment(until, calendar)}`
  const skipped = skip?.length ? `, with ${counted(skip.length, 'time')} skipped` : ''
  return capitalised(`${lead[rule.kind]}${unit?.[0] ?? text}${end}${skipped}`)
}

/** Infinity where there is none. */
function nextByRule(
  first: Moment,
  rule: RepeatRule,
  from: Moment,
  until: Moment,
  calendar: Calendar,
): number {
  if (from > until) return Infinity
  const step = rule.kind === 'interval' ? rule.seconds : calendar.seconds.day
  const earliest = first + Math.ceil((from - first) / step) * step
  if (rule.kind === 'interval') return earliest
  const firstDay = calendar.dayNumberAt(earliest)
  const day = nextMatchingDay(rule, firstDay, calendar.dayNumberAt(until), calendar)
  return day === undefined ? Infinity : earliest + (day - firstDay) * step
}

function isSkipped(skip: readonly Moment[], moment: Moment): boolean {
  let set = skipSets.get(skip)
  if (!set) skipSets.set(skip, (set = new Set(skip)))
  return set.has(moment)
}
