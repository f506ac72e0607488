import type { Campaign } from '../../campaign/campaign'
import type { EventOf, GameEvent } from '../../campaign/event'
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
): { kept: GameEvent[]; fresh: GameEvent[] } {
  const events = new Map(changed.map((event) => [event.id, event]))
  const known = campaign.all('events').flatMap((stored) => {
    const event = events.get(stored.id) ?? stored
    return event.kind === 'note' ? [event] : []
  })
  const onOldDates = pairUp(notes, calendar, known, campaign.calendar)
  const paired = new Set(onOldDates.values())
  // Where the GM has since moved Day 1, this import puts the notes back on their dates by itself.
  const onNewDates = pairUp(
    notes.filter((note) => !onOldDates.has(note)),
    calendar,
    known.filter((event) => !paired.has(event)),
    calendar,
  )
  const fresh = notes.filter((note) => !onOldDates.has(note) && !onNewDates.has(note))
  for (const [note, old] of onOldDates) {
    const event = movedTo(old, note, campaign.calendar, calendar)
    if (event !== old) events.set(event.id, event)
  }
  const added = fresh.map((note) => ({ ...note, id: campaign.nextId() }))
  return { kept: [...events.values()], fresh: added }
}

function pairUp(
  notes: NewNote[],
  calendar: Calendar,
  known: EventOf<'note'>[],
  knownCalendar: Calendar,
): Map<NewNote, GameEvent> {
  const waiting = new Map<string, GameEvent[]>()
  for (const event of [...known].reverse()) {
    const key = keyOf(event, knownCalendar)
    if (!waiting.get(key)?.push(event)) waiting.set(key, [event])
  }
  const pairs = new Map<NewNote, GameEvent>()
  for (const note of notes) {
    const old = waiting.get(keyOf(note, calendar))?.pop()
    if (old) pairs.set(note, old)
  }
  return pairs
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
