import type { EventFields } from '../campaign/event'
import { byTimeThenEntry } from '../campaign/event-order'
import type { Id } from '../campaign/fields'
import { FEET_PER_UNIT } from '../campaign/map'
import { partitionPoint } from '../numbers'
import { nameKey } from '../words'
import type { Roster } from './roster'

/**
 * Gives the feet in one unit of an event's `radius` and `area` cells. That is the unit of its
 * place's map, else of the map where its item or person was last put. Import and export share it.
 */
export function feetPerUnitFinder(
  roster: Roster,
  added: readonly EventFields[] = [],
): (event: EventFields) => number {
  const { campaign } = roster
  if (campaign.all('maps').every((map) => map.unit === 'ft')) return () => 1

  /** Under a person's id, their moves. Under an item's name, its making and handing on. */
  const histories = new Map<Id | string, EventFields[]>()
  const events: EventFields[] = [...campaign.orderedEvents, ...added].sort(byTimeThenEntry)
  for (const event of events) {
    const isHandling = event.kind === 'item' || event.kind === 'give'
    const key = isHandling ? nameKey(event.what ?? '') : event.kind === 'move' && event.who
    if (!key) continue
    const history = histories.get(key) ?? []
    histories.set(key, history)
    history.push(event)
  }

  return (event) => {
    const latest = (key: Id | string): EventFields | undefined => {
      const history = histories.get(key) ?? []
      return history[partitionPoint(history, (other) => byTimeThenEntry(other, event) < 0) - 1]
    }
    const { place, who = 0 } =
      (event.kind === 'destroy' && latest(nameKey(event.what ?? ''))) || event
    const where = place ?? latest(who)?.place ?? roster.person(who)?.start
    return FEET_PER_UNIT[roster.map(where?.map)?.unit ?? 'ft']
  }
}
