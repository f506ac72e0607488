import type { Choice } from '@renderer/ui/choice'
import type { Calendar } from '@shared/calendar/calendar'
import type { RepeatRule } from '@shared/calendar/repeat'
import type { Moment } from '@shared/campaign/fields'

export const REPEAT_KINDS: Choice<RepeatRule['kind']>[] = [
  { value: 'interval', label: 'At an interval' },
  { value: 'weekdays', label: 'On weekdays' },
  { value: 'date', label: 'On a date' },
  { value: 'nth-weekday', label: 'On one weekday of the month' },
  { value: 'moon', label: 'On a phase of the moon' },
]

/** A rule of the kind that fits the event's first time. */
export function ruleFrom(kind: RepeatRule['kind'], first: Moment, calendar: Calendar): RepeatRule {
  const { days } = calendar.definition.week
  const weekday = Math.max(0, days.indexOf(calendar.weekdayAt(first) ?? ''))
  const { day } = calendar.dateAt(first)
  switch (kind) {
    case 'interval':
      return { kind, seconds: calendar.seconds.day }
    case 'weekdays':
      return { kind, weekdays: [weekday] }
    case 'date':
      return { kind, day }
    case 'nth-weekday':
      return { kind, nth: Math.ceil(day / days.length), weekday }
    case 'moon':
      return { kind, moon: 0, phase: 'full moon' }
  }
}
