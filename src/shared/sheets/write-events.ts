import type { EventFields } from '../campaign/event'
import type { Id } from '../campaign/fields'
import { findSpell } from '../spells/spell-book'
import { COLUMNS } from './columns'
import { type Table, tableOf } from './csv'
import { type Cells, EVENT_FIELDS, NONE } from './event-cells'
import { feetPerUnitFinder } from './map-units'
import { deletedName, type Roster, tidyNumber } from './roster'

export function eventTable(
  events: readonly EventFields[],
  roster: Roster,
  feetPerUnit = feetPerUnitFinder(roster),
): Table {
  const wanted = new Set(events.map((event) => event.of))
  const labelled = events.filter((event) => wanted.has(event.id))
  const labels = new Map<Id, number>(labelled.map((event, index) => [event.id, index + 1]))
  const records = events.map((event) => {
    const cells: Cells = { event: event.kind, label: labels.get(event.id) }
    for (const [field, fieldCells] of EVENT_FIELDS) {
      const value = event[field]
      if (value !== undefined) Object.assign(cells, fieldCells.write(value, roster))
    }
    if (event.of) cells.of = labels.get(event.of) ?? deletedName(event.of)
    if (event.radius) cells.radius = tidyNumber(event.radius / feetPerUnit(event))
    if (event.area) cells.area = tidyNumber(event.area / feetPerUnit(event))
    if (event.kind === 'cast' && findSpell(roster.campaign, event.what ?? '')) {
      cells['spell level'] ??= NONE
      cells.school ??= NONE
    }
    return cells
  })
  return tableOf(records, COLUMNS.events, ['time', 'event', 'who', 'what'])
}
