import type { Calendar } from '../calendar/calendar'
import { DAY_PART } from '../calendar/day-parts'
import { nextOccurrence, parseRepeatRule, type Repeat } from '../calendar/repeat'
import { parseTime } from '../calendar/time-text'
import type { Campaign } from '../campaign/campaign'
import type { Moment } from '../campaign/fields'
import { Refusal } from '../refusal'
import { parseDestination } from '../scheduler/steps'

const SCHEDULE =
  /(?: at (?<early>\S+(?: [ap]m)?))? (?<how>(?:every|each) .+?|hourly|daily|nightly|weekly)(?: at (?<late>.+))?$/i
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

/** Takes an ending such as “every night at 11” off a line. `first` is the next time that it comes. */
export function splitOffSchedule(
  line: string,
  calendar: Calendar,
  moment: Moment,
): { rest: string; repeat?: Repeat; first?: Moment } {
  const match = SCHEDULE.exec(line)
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
    return { rest: line.slice(0, match.index), repeat, first }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    return { rest: line }
  }
}
