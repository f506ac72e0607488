import { nextOccurrence } from '../../calendar/repeat'
import type { Campaign } from '../../campaign/campaign'
import type { GameEvent } from '../../campaign/event'
import { byTimeThenEntry } from '../../campaign/event-order'
import type { Id, Moment } from '../../campaign/fields'
import { latestTime } from '../../campaign/occurrences'
import type { Scan } from '../../campaign/scan'
import { partitionPoint } from '../../numbers'
import { eventsIn, foldedWith } from './party-moves'

const SHOWN = 5
const SEARCHED = 5000

interface Row {
  at: Moment
  who?: Id
  target?: Id
}

/**
 * The last few things to happen by a moment, to one person or to anyone, newest first. A recurring
 * event stands at its latest time. Of a calendar's notes, only the last is among them. `scans` are
 * in order.
 */
export function lately(
  campaign: Campaign,
  scans: readonly Scan[],
  moment: Moment,
  who?: Id,
): (GameEvent | Scan)[] {
  const events = who ? latest(campaign.orderedEvents, moment, who) : latestOfAll(campaign, moment)
  const subjects = [...events, ...latest(scans, moment, who)]
  let found = newest(subjects.map((subject) => dated(campaign, subject)))
  for (const event of campaign.recurringEvents) {
    if (!concerns(event, who) || !event.repeat) continue
    // Finding the latest time is slow, so it is done only for an event that would be shown.
    const rival = isCalendarNote(campaign, event) ? found.find((row) => row.isCalendars) : undefined
    const since = (rival ?? found[SHOWN - 1])?.at ?? event.at
    const next = nextOccurrence(event.at, event.repeat, since + 1, campaign.calendar)
    if (next === undefined || next > moment) continue
    const others = found.filter(({ subject }) => subject !== event)
    found = newest([...others, dated(campaign, event, latestTime(campaign, event, moment))])
  }
  return found.map(({ subject }) => subject)
}

interface Dated {
  subject: GameEvent | Scan
  id: Id
  at: Moment
  isCalendars: boolean
}

function dated(campaign: Campaign, subject: GameEvent | Scan, at = subject.at): Dated {
  const isCalendars = 'kind' in subject && isCalendarNote(campaign, subject)
  return { subject, id: subject.id, at, isCalendars }
}

/** A feast or a market day: about nobody and nowhere, and recurring or at no time of day. */
function isCalendarNote({ calendar }: Campaign, event: GameEvent): boolean {
  if (event.kind !== 'note' || event.who !== undefined || event.place) return false
  return event.repeat !== undefined || event.at === calendar.startOfDay(event.at)
}

function newest(rows: readonly Dated[]): Dated[] {
  const sorted = [...rows].sort((a, b) => byTimeThenEntry(b, a))
  const lastNote = sorted.find((row) => row.isCalendars)
  return sorted.filter((row) => !row.isCalendars || row === lastNote).slice(0, SHOWN)
}

function concerns(row: Row, who?: Id): boolean {
  return !who || row.who === who || row.target === who
}

function latest<Kind extends Row>(rows: readonly Kind[], moment: Moment, who?: Id): Kind[] {
  const end = partitionPoint(rows, (row) => row.at <= moment)
  const searched = rows.slice(Math.max(0, end - (who ? SEARCHED : SHOWN)), end)
  return searched.filter((row) => concerns(row, who)).slice(-SHOWN)
}

/** With a party's move as one, and one of a calendar's notes at most. */
function latestOfAll(campaign: Campaign, moment: Moment): GameEvent[] {
  const events = campaign.orderedEvents
  const found: GameEvent[] = []
  let end = partitionPoint(events, ({ at }) => at <= moment)
  let hasNote = false
  while (end > 0 && found.length < SHOWN) {
    const folded = foldedWith(campaign, (events[end - 1] as GameEvent).id) as GameEvent
    const isNote = isCalendarNote(campaign, folded)
    if (!isNote || !hasNote) found.push(folded)
    hasNote ||= isNote
    end -= eventsIn(folded).length
  }
  return found
}
