import type { Campaign } from '../campaign/campaign'
import type { Change } from '../campaign/patch'
import { Refusal } from '../refusal'
import { counted } from '../words'
import type { SheetKind } from './columns'
import type { Table } from './csv'
import type { SheetOptions } from './options'
import { readPeople } from './people-sheet'
import { readEvents } from './read-events'
import { type Progress, Sheet } from './sheet'
import { readSpells } from './spell-sheet'

export interface SheetImport {
  kind: SheetKind
  /** The whole import, as one undo step. The campaign is as it was until this is applied. */
  change: Change
  count: number
  summary: string[]
  preview: Table
}

const READERS = {
  events: { read: readEvents, one: 'event', many: 'events' },
  people: { read: readPeople, one: 'person', many: 'people' },
  spells: { read: readSpells, one: 'spell', many: 'spells' },
}

/** Reads a people sheet, an event sheet or a spell list. The caller may stop at any step. */
export function* importSheetInSteps(
  campaign: Campaign,
  text: string,
  options: SheetOptions = {},
): Progress<SheetImport> {
  const sheet = new Sheet(text, options)
  const { kind } = sheet.header
  const { read, one, many } = READERS[kind]
  const { put, count, summary, preview } = yield* read(campaign, sheet)
  if (count === 0) throw new Refusal(`The sheet has a header, but no ${many} under it.`)
  // Naming a table, even with no rows, has all that depends on it worked out anew.
  const filled = Object.fromEntries(Object.entries(put).filter(([, rows]) => rows.length > 0))
  return {
    kind,
    change: { label: `Import ${counted(count, one, many)}`, patch: { put: filled } },
    count,
    summary: [...summary, ...sheet.leftOut()],
    preview,
  }
}
