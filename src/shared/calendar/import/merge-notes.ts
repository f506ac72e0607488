import type { Campaign } from '../../campaign/campaign'
import type { GameEvent } from '../../campaign/event'
import type { Calendar } from '../calendar'
import { dayOf } from './foreign'
import type { NewNote } from './notes'

/**
 * A note that the campaign already has, by its title and its date or rule, is not added again. It
 * keeps its text, and stays on its date although Day 1 moves.
 */
export function mergeNotes(
  campaign: Campaign,
  changed: GameEvent[],
  notes: NewNote[],
  calendar: Calendar,
): { events: GameEvent[]; added: number } {
  const events = new Map(changed.map((event) => [event.id, event]))
  const known = new Map<string, GameEvent[]>()
  for (const stored of campaign.all('events').reverse()) {
    const event = events.get(stored.id) ?? stored
    if (event.kind !== 'note') continue
    const key = keyOf(event, campaign.calendar)
    if (!known.get(key)?.push(event)) known.set(key, [event])
  }
  let added = 0
  for (const note of notes) {
    const old = known.get(keyOf(note, calendar))?.pop()
    const event = old
      ? movedTo(old, note, campaign.calendar, calendar)
      : { ...note, id: campaign.nextId() }
    if (!old) added++
    if (event !== old) events.set(event.id, event)
  }
  return { events: [...events.values()], added }
}

function keyOf({ what, at, repeat }: NewNote, calendar: Calendar): string {
  const { year, month, day } = calendar.dateAt(at)
  return JSON.stringify([what, repeat ? Object.entries(repeat.rule).sort() : [year, month, day]])
}

function movedTo(old: GameEvent, note: NewNote, before: Calendar, after: Calendar): GameEvent {
  const sameDay = dayOf(after, before.dateAt(old.at))
  const at =
    sameDay === undefined
      ? note.at
      : after.startOfDayNumber(sameDay) + old.at - before.startOfDay(old.at)
  const by = at - old.at
  if (by === 0) return old
  if (!old.repeat) return { ...old, at }
  const { rule, until, skip } = old.repeat
  const repeat = {
    rule,
    ...(until !== undefined && { until: until + by }),
    ...(skip && { skip: skip.map((moment) => moment + by) }),
  }
  return { ...old, at, repeat }
}
