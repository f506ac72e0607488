import type { Calendar } from '../calendar/calendar'
import { DAY_PART } from '../calendar/day-parts'
import { nextOccurrence, parseRepeatRule, type Repeat } from '../calendar/repeat'
import { parseTime } from '../calendar/time-text'
import type { Moment } from '../campaign/fields'
import { Refusal } from '../refusal'

const SCHEDULE =
  /(?: at (?<early>\S+(?: [ap]m)?))? (?<how>(?:every|each) .+?|hourly|daily|nightly|weekly)(?: at (?<late>.+))?$/i
const EACH_DAY = new RegExp(`^(?:(?:every|each) (${DAY_PART})|(night)ly)$`, 'i')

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
