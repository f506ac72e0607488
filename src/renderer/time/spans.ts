import type { Calendar } from '@shared/calendar/calendar'

/** How much time the scrubber shows. All are in seconds. */
export interface Span {
  length: number
  /** Between labels. */
  tick: number
  /** What the pointer snaps to. */
  grain: number
  /** What an arrow key moves. */
  stride: number
}

export const SPAN_NAMES = [
  '10 minutes',
  '1 hour',
  '8 hours',
  '2 days',
  '2 weeks',
  '1 year',
] as const
export type SpanName = (typeof SPAN_NAMES)[number]

export function spanOf(name: SpanName, calendar: Calendar): Span {
  const { round, minute, hour, day, week } = calendar.seconds
  const quarter = (seconds: number): number => Math.ceil(seconds / 4)
  const year = calendar.daysInYear(calendar.definition.start.year)
  const spans: Record<SpanName, Span> = {
    '10 minutes': { length: 10 * minute, tick: minute, grain: round, stride: round },
    '1 hour': { length: hour, tick: Math.ceil(hour / 12), grain: round, stride: minute },
    '8 hours': { length: 8 * hour, tick: hour, grain: minute, stride: 5 * minute },
    '2 days': { length: 2 * day, tick: quarter(day), grain: 5 * minute, stride: hour },
    '2 weeks': {
      length: 2 * week,
      tick: Math.ceil(week / day / 4) * day,
      grain: hour,
      stride: quarter(day),
    },
    '1 year': { length: year * day, tick: Math.ceil(year / 12) * day, grain: day, stride: day },
  }
  return spans[name]
}
