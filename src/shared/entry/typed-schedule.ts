import type { Calendar } from '../calendar/calendar'
import { DAY_PART } from '../calendar/day-parts'
import { parseDuration } from '../calendar/duration-text'
import { nextOccurrence, parseRepeatRule, type Repeat } from '../calendar/repeat'
import { asEnd, parseTime } from '../calendar/time-text'
import type { Campaign } from '../campaign/campaign'
import type { Moment } from '../campaign/fields'
import { Refusal } from '../refusal'
import { parseDestination } from '../scheduler/steps'

const SCHEDULE =
  /(?: at (?<early>\S+(?: [ap]m)?))? (?<how>(?:every|each) .+?|hourly|daily|nightly|weekly)(?: at (?<late>.+))?$/i
const ENDING =
  /(?<= (?:every|each|hourly|daily|nightly|weekly)\b.*) (?:(?:(?:for )?(?<times>[1-9]\d{0,2}) times|for (?<span>.+?))(?= at |$)|(?:until|till) (?<end>.+)$)/i
const EACH_DAY = new RegExp(`^(?:(?:every|each) (${DAY_PART})|(night)ly)$`, 'i')

const WAIT = /^(?:wait|advance|skip)(?: for| until| till| to)? (.+)$/i

/** The moment that a line such as “wait a week” or “wait until dawn” leads to. */
export function readWait(campaign: Campaign, line: string): Moment | undefined {
  const [, text] = WAIT.exec(line.trim()) ?? []
  try {
    const to = text === undefined ? campaign.now : parseDestination(text, campaign)
    return to > campaign.now ? to : undefined
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    return undefined
  }
}

/**
 * Takes words such as “every night at 11 for a week” off a line. `first` is the next time that it
 * comes; the line may name another start, from which its end is then counted.
 */
export function splitOffSchedule(
  line: string,
  calendar: Calendar,
  moment: Moment,
): { rest: string; repeatFrom?: (start: Moment) => Repeat; first?: Moment } {
  const match = SCHEDULE.exec(line.replace(ENDING, ''))
  if (!match) return { rest: line }
  const { how = '', early, late = early } = match.groups ?? {}
  const [, named, part = named] = EACH_DAY.exec(how) ?? []
  const time = [part, late].filter(Boolean).join(' at ') || 'now'
  const { day } = calendar.seconds
  try {
    const repeat = { rule: parseRepeatRule(part ? 'daily' : how, calendar) }
    const typed = parseTime(time, calendar, moment)
    const soonest = typed + Math.ceil((moment - typed) / day) * day
    const first =
      repeat.rule.kind === 'interval'
        ? soonest
        : nextOccurrence(soonest - day, repeat, moment, calendar)
    const endFrom = readEnding(line, repeat, calendar, moment)
    const repeatFrom = (start: Moment): Repeat =>
      endFrom ? { ...repeat, until: endFrom(start) } : repeat
    return { rest: line.slice(0, match.index), repeatFrom, first }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    return { rest: line }
  }
}

function readEnding(
  line: string,
  repeat: Repeat,
  calendar: Calendar,
  now: Moment,
): ((start: Moment) => Moment) | undefined {
  const { times, span, end } = ENDING.exec(line)?.groups ?? {}
  if (end) {
    const until = asEnd(parseDestination(end, { calendar, now }), end, calendar, now)
    return () => until
  }
  if (span) {
    const seconds = parseDuration(span.replace(/night/i, 'day'), calendar)
    const step = repeat.rule.kind === 'interval' ? repeat.rule.seconds : calendar.seconds.day
    return (start) => start + Math.max(0, Math.ceil(seconds / step) - 1) * step
  }
  if (!times) return undefined
  return (start) => {
    let last = start
    for (let count = 1; count < Number(times); count++) {
      last = nextOccurrence(start, repeat, last + 1, calendar) ?? last
    }
    return last
  }
}
