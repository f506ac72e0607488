import type { Calendar } from '@shared/calendar/calendar'
import { roughDuration } from '@shared/calendar/duration-text'
import { formatClock, formatMoment, shortDate } from '@shared/calendar/time-text'
import type { Campaign } from '@shared/campaign/campaign'
import type { Moment } from '@shared/campaign/fields'
import { type Aura, carrierName } from '@shared/world/aura'

/** With no more of the date than differs from `moment`. */
export function nearTime(time: Moment, moment: Moment, calendar: Calendar): string {
  const clock = formatClock(time, calendar)
  if (calendar.startOfDay(time) === calendar.startOfDay(moment)) return clock
  const isSameYear = calendar.dateAt(time).year === calendar.dateAt(moment).year
  return isSameYear ? `${shortDate(time, calendar)} ${clock}` : formatMoment(time, calendar)
}

/** The same to the minute. */
export function briefTime(time: Moment, moment: Moment, calendar: Calendar): string {
  return nearTime(calendar.startOfMinute(time), moment, calendar)
}

export function timeLeft(deadline: Moment | undefined, moment: Moment, calendar: Calendar): string {
  if (deadline === undefined) return 'too late'
  return deadline === Infinity ? 'no end' : roughDuration(deadline - moment, calendar)
}

/** Such as "cloud in The manor" or "clinging on Mira". */
export function whereItIs(campaign: Campaign, aura: Aura): string {
  const carrier = carrierName(aura)
  if (carrier) return `${aura.kind} on ${carrier}`
  return `${aura.kind} in ${campaign.get('maps', aura.spot?.map)?.name ?? 'no map'}`
}
