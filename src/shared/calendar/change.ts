import type { Campaign } from '../campaign/campaign'
import type { GameEvent } from '../campaign/event'
import type { Moment } from '../campaign/fields'
import type { Change } from '../campaign/patch'
import { accept } from '../refusal'
import { nameKey } from '../words'
import { Calendar } from './calendar'
import { type CalendarDefinition, calendarSchema } from './definition'
import type { CalendarDate } from './parts'
import type { RepeatRule } from './repeat-rule'

/** Events keep their moments, and so every interval between them. Only their dates change. */
export function changeCalendar(campaign: Campaign, definition: CalendarDefinition): Change {
  const calendar = accept(calendarSchema, definition)
  const follow = ruleFollower(campaign.calendar.definition, calendar)
  const events = campaign.all('events').flatMap((event): GameEvent[] => {
    if (!event.repeat || event.repeat.rule.kind === 'interval') return []
    const rule = follow(event.repeat.rule)
    if (JSON.stringify(rule) === JSON.stringify(event.repeat.rule)) return []
    return [{ ...event, repeat: { ...event.repeat, rule } }]
  })
  const patch = { set: { calendar }, ...(events.length > 0 && { put: { events } }) }
  return { label: 'Change the calendar', patch }
}

/** The same calendar, with Day 1 moved so that the moment falls on the date, and showing dates. */
export function withDateAt(
  definition: CalendarDefinition,
  moment: Moment,
  date: CalendarDate,
): CalendarDefinition {
  const fromDate = new Calendar({ ...definition, start: date })
  const { year, month, day } = fromDate.dateAt(-fromDate.startOfDay(moment))
  return { ...definition, shows: 'dates', start: { year, month, day } }
}

/** Keeps a repeat on its weekday, month or moon where that now stands elsewhere in its list. */
function ruleFollower(
  before: CalendarDefinition,
  after: CalendarDefinition,
): (rule: RepeatRule) => RepeatRule {
  const names = (items: { name: string }[]): string[] => items.map(({ name }) => name)
  const weekday = follower(before.week.days, after.week.days)
  const month = follower(names(before.months), names(after.months))
  const moon = follower(names(before.moons), names(after.moons))
  return (rule) => ({
    ...rule,
    ...('weekdays' in rule && { weekdays: rule.weekdays.map(weekday) }),
    ...('weekday' in rule && { weekday: weekday(rule.weekday) }),
    ...('month' in rule && rule.month !== undefined && { month: month(rule.month) }),
    ...('moon' in rule && { moon: moon(rule.moon) }),
  })
}

function follower(before: string[], after: string[]): (index: number) => number {
  const keys = after.map(nameKey)
  const moved = before.map(nameKey).map((key, index) => {
    return keys[index] === key || !keys.includes(key) ? index : keys.indexOf(key)
  })
  return (index) => moved[index] ?? index
}
