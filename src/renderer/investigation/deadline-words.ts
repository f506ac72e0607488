import type { Calendar } from '@shared/calendar/calendar'
import { roughDuration } from '@shared/calendar/duration-text'
import { formatClock, formatMoment } from '@shared/calendar/time-text'
import type { Moment } from '@shared/campaign/fields'

/** Only the clock, for a time on the same day as `moment`. */
export function briefTime(time: Moment, moment: Moment, calendar: Calendar): string {
  const isSameDay = calendar.startOfDay(time) === calendar.startOfDay(moment)
  return (isSameDay ? formatClock : formatMoment)(time, calendar)
}

export function timeLeft(deadline: Moment | undefined, moment: Moment, calendar: Calendar): string {
  if (deadline === undefined) return 'too late'
  return deadline === Infinity ? 'no end' : roughDuration(deadline - moment, calendar)
}
