import { type Calendar, withinReach } from '../calendar/calendar'
import { DAY_PART } from '../calendar/day-parts'
import { parseDuration, roughDuration } from '../calendar/duration-text'
import { parseTime } from '../calendar/time-text'
import type { Campaign } from '../campaign/campaign'
import { FURTHEST_MOMENT, type Moment } from '../campaign/fields'
import { endOf, type Occurrence, OccurrenceStream } from '../campaign/occurrences'
import type { Change } from '../campaign/patch'
import type { Clock } from './clock'

export const STEPS = ['round', 'minute', 'ten-minutes', 'hour', 'rest', 'day'] as const
export type Step = (typeof STEPS)[number]

export function stepSeconds(step: Step, { seconds, definition }: Calendar): number {
  if (step === 'ten-minutes') return 10 * seconds.minute
  if (step === 'rest') return Math.ceil(definition.clock.hoursPerDay / 3) * seconds.hour
  return seconds[step]
}

export function clockChange(label: string, campaign: Campaign, clock: Partial<Clock>): Change {
  return { label, patch: { set: { clock: { ...campaign.clock, ...clock } } } }
}

/** Nothing, if it is that moment already. */
export function moveNow(campaign: Campaign, to: Moment): Change | undefined {
  const { now, calendar } = campaign
  if (to === now) return undefined
  const length = roughDuration(Math.abs(to - now), calendar)
  const label = `${to > now ? 'Advance' : 'Go back'} ${length}`
  return clockChange(label, campaign, { now: withinReach(to) })
}

export function nextEvent(campaign: Campaign, after: Moment): Occurrence | undefined {
  return new OccurrenceStream(campaign, endOf(after)).next(endOf(FURTHEST_MOMENT))
}

const CLOCK_ALONE = new RegExp(
  String.raw`^\s*(at |in the )?(${DAY_PART}|[\d:.]+ ?[ap]\.?m\.?|\d+(:\d+){1,2})\s*$`,
  'i',
)
const DURATION_LIKE = /^\s*[\d.,]+\s*([a-z]{1,2}|(mo|y|we|da|ho|mi|ro)[a-z]*)?\s*$/i

/** The last time before now that the clock read this, if the text is a bare clock time. */
export function lastClockTime(text: string, { calendar, now }: Campaign): Moment | undefined {
  if (!CLOCK_ALONE.test(text)) return undefined
  const moment = parseTime(text, calendar, now)
  return moment < now ? moment : moment - calendar.seconds.day
}

/** Reads a duration to advance by or a time to go to. A bare clock time is the next one to come. */
export function parseDestination(
  text: string,
  { calendar, now }: Pick<Campaign, 'calendar' | 'now'>,
): Moment {
  if (CLOCK_ALONE.test(text)) {
    const moment = parseTime(text, calendar, now)
    return moment > now ? moment : moment + calendar.seconds.day
  }
  // “1.5” might be hours or five past one, so it gets a duration's request for a unit.
  if (/^[\d.,\s]+$/.test(text)) return now + parseDuration(text, calendar)
  try {
    return withinReach(now + parseDuration(text, calendar))
  } catch (asDuration) {
    try {
      return parseTime(text, calendar, now)
    } catch (asTime) {
      throw DURATION_LIKE.test(text) ? asDuration : asTime
    }
  }
}
