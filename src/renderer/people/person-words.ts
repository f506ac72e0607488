import type { Calendar } from '@shared/calendar/calendar'
import { formatMoment } from '@shared/calendar/time-text'
import { type Person, TYPE_NAMES } from '@shared/campaign/person'
import { TWINKLES_PER_SPARK } from '@shared/rules/strength'
import { settle } from '@shared/numbers'
import { counted } from '@shared/words'
import type { Condition } from '@shared/world/scene'

export function describeType({ type, headCount }: Person): string {
  return type === 'crowd' && headCount
    ? `Crowd of ${headCount.toLocaleString('en')}`
    : TYPE_NAMES[type]
}

export function describePool(twinkles: number): string {
  const sparks = Math.floor(settle(twinkles / TWINKLES_PER_SPARK))
  const rest = settle(twinkles - sparks * TWINKLES_PER_SPARK)
  return [sparks && counted(sparks, 'spark'), rest && counted(rest, 'twinkle')]
    .filter(Boolean)
    .join(', ')
}

export function describeEnd({ endsAt }: Condition, calendar: Calendar): string {
  return endsAt === undefined
    ? 'Permanent, until bought down'
    : `Ends ${formatMoment(endsAt, calendar)}`
}
