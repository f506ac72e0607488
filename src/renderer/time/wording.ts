import { roughDuration } from '@shared/calendar/duration-text'
import type { Campaign } from '@shared/campaign/campaign'
import type { Moment } from '@shared/campaign/fields'
import { type Listing, sizeOf } from '@shared/scheduler/announcement'
import { counted, figure } from '@shared/words'

export function fromNow(moment: Moment, { now, calendar }: Campaign): string {
  if (moment === now) return 'now'
  const length = roughDuration(Math.abs(moment - now), calendar)
  return moment > now ? `${length} ahead` : `${length} ago`
}

export function lossWarning(stakes: Listing): string {
  const names = stakes.items.map(({ text }) => text)
  if (stakes.more > 0) names.push(`${figure(stakes.more)} more`)
  return `Loses ${counted(sizeOf(stakes), 'clue')} that nobody has found: ${names.join('; ')}.`
}
