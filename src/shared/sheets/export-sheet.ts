import type { Campaign } from '../campaign/campaign'
import type { Id } from '../campaign/fields'
import type { SheetKind } from './columns'
import { writeCsv } from './csv'
import { peopleTable } from './people-sheet'
import { Roster } from './roster'
import { spellTable } from './spell-sheet'
import { eventTable } from './write-events'

/** CSV that imports as the same records. Rows are in the order of entry, which breaks ties in time. */
export function exportSheet(campaign: Campaign, kind: SheetKind): string {
  const roster = new Roster(campaign)
  if (kind === 'events') return writeCsv(eventTable(asEntered(campaign.all(kind)), roster))
  if (kind === 'people') return writeCsv(peopleTable(asEntered(campaign.all(kind)), roster))
  return writeCsv(spellTable(asEntered(campaign.all(kind))))
}

function asEntered<Row extends { id: Id }>(rows: Row[]): Row[] {
  return rows.sort((a, b) => a.id - b.id)
}
