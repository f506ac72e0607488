import type { EventOf } from '../../campaign/event'
import { FURTHEST_MOMENT, LONGEST_NOTE } from '../../campaign/fields'
import { counted, listed } from '../../words'
import type { Calendar } from '../calendar'
import { nextMatchingDay } from '../matching-days'
import { repeatRuleSchema } from '../repeat-rule'
import { type ForeignNote, NO_SUCH_DATE, type Timing } from './foreign'

export type NewNote = Omit<EventOf<'note'>, 'id'>

const NAMES_SHOWN = 10
/** How far ahead to look for a recurring event's first day. */
const YEARS_SEARCHED = 100

/** An event that recurs from no stated day starts with the year that holds `today`. */
export function placeNotes(
  foreign: ForeignNote[],
  calendar: Calendar,
  today: number,
): { notes: NewNote[]; leftOut: string[] } {
  const notes: NewNote[] = []
  const dropped = new Map<string, string[]>()
  const drop = (reason: string, title: string): void => {
    if (!dropped.get(reason)?.push(title)) dropped.set(reason, [title])
  }
  for (const { title, text, days = 1, timings } of foreign) {
    if (typeof timings === 'string') {
      drop(timings, title)
      continue
    }
    const whole = [days > 1 ? `Lasts ${counted(days, 'day')}.` : '', text].filter(Boolean)
    const note = whole.join('\n\n')
    const times = timings.flatMap((timing) => place(timing, calendar, today) ?? [])
    if (times.length === 0) drop(NO_SUCH_DATE, title)
    else if (note.length > LONGEST_NOTE) drop('in part, for the length of the text', title)
    const details = note && { note: note.slice(0, LONGEST_NOTE) }
    for (const time of times) notes.push({ kind: 'note', what: title, ...details, ...time })
  }
  const leftOut = [...dropped].map(([reason, titles]) => {
    const names = titles.slice(0, NAMES_SHOWN).map((title) => `“${title}”`)
    if (titles.length > NAMES_SHOWN) names.push(counted(titles.length - NAMES_SHOWN, 'other'))
    return `${counted(titles.length, 'event')} ${reason} (${listed(names)})`
  })
  return { notes, leftOut }
}

function place(
  timing: Timing,
  calendar: Calendar,
  today: number,
): Pick<NewNote, 'at' | 'repeat'> | undefined {
  const { rule, lastDay, seconds = 0 } = timing
  const { day } = calendar.seconds
  if (rule && !repeatRuleSchema.safeParse(rule).success) return undefined
  const isInReach = (dayNumber: number): boolean =>
    Number.isInteger(dayNumber) &&
    Math.abs(calendar.startOfDayNumber(dayNumber)) < FURTHEST_MOMENT - day
  if (![timing.firstDay ?? today, lastDay ?? today].every(isInReach)) return undefined
  const firstDay = firstDayOf(timing, calendar, today)
  if (firstDay === undefined || firstDay > (lastDay ?? Infinity)) return undefined
  const time = seconds > 0 && seconds < day ? Math.floor(seconds) : 0
  const at = calendar.startOfDayNumber(firstDay) + time
  if (!isInReach(firstDay)) return undefined
  if (!rule) return { at }
  const end = lastDay !== undefined && { until: calendar.startOfDayNumber(lastDay + 1) - 1 }
  return { at, repeat: { rule, ...end } }
}

function firstDayOf(
  { firstDay, lastDay = Infinity, rule }: Timing,
  calendar: Calendar,
  today: number,
): number | undefined {
  if (!rule || rule.kind === 'interval') return firstDay
  const year = calendar.years.holding(Math.min(today, lastDay))
  const from = firstDay ?? year.firstDay
  return nextMatchingDay(rule, from, Math.min(lastDay, from + YEARS_SEARCHED * year.days), calendar)
}
