import { Refusal } from '../refusal'
import { nameKey } from '../words'
import type { Campaign } from './campaign'
import type { EventFields } from './event'
import type { Id } from './fields'
import { type Patch, type Row, type Table, TABLES } from './patch'
import { checkRepeatLoad } from './repeat-load'

/**
 * Refuses a patch whose records are each valid but do not fit the campaign. An event may outlive
 * the person or map that it names: it is then flagged, and undo or a backup brings them back.
 */
export function checkIntegrity(campaign: Campaign, patch: Patch): void {
  for (const table of TABLES) checkIdsOnce(patch, table)
  if (patch.put?.people) checkNamesDiffer(rowsAfter(campaign, patch, 'people'), 'Someone')
  if (patch.put?.maps || patch.remove?.maps) {
    const maps = rowsAfter(campaign, patch, 'maps')
    checkNamesDiffer(maps, 'A map')
    checkNesting(maps)
  }
  for (const event of patch.put?.events ?? []) checkRepeatEnd(event)
  checkNowIsInReach(campaign, patch)
}

function checkNowIsInReach(campaign: Campaign, { set, put, remove }: Patch): void {
  const recurring = new Map([...campaign.recurringEvents].map((event) => [event.id, event]))
  for (const id of remove?.events ?? []) recurring.delete(id)
  for (const event of put?.events ?? []) {
    if (event.repeat) recurring.set(event.id, event)
    else recurring.delete(event.id)
  }
  const now = set?.clock?.now ?? campaign.now
  checkRepeatLoad(recurring.values(), now, campaign.calendar.seconds.day)
}

function rowsAfter<Name extends Table>(
  campaign: Campaign,
  patch: Patch,
  table: Name,
): Map<Id, Row<Name>> {
  const rows = new Map<Id, Row<Name>>(campaign.tables[table])
  for (const id of patch.remove?.[table] ?? []) rows.delete(id)
  for (const row of patch.put?.[table] ?? []) rows.set(row.id, row)
  return rows
}

function checkIdsOnce(patch: Patch, table: Table): void {
  const put: { id: Id }[] = patch.put?.[table] ?? []
  const ids = put.map((row) => row.id).concat(patch.remove?.[table] ?? [])
  const isRising = ids.every((id, index) => id > (ids[index - 1] ?? 0))
  if (!isRising && new Set(ids).size < ids.length)
    throw new Refusal('A change names one record twice.')
}

/** Sheets, the palette and the command line find people and maps by name. */
function checkNamesDiffer(rows: Map<Id, { name: string }>, subject: string): void {
  const seen = new Set<string>()
  for (const { name } of rows.values()) {
    if (seen.has(nameKey(name))) {
      throw new Refusal(`${subject} is already called “${name}”. Choose another name.`, 'name')
    }
    seen.add(nameKey(name))
  }
}

function checkNesting(maps: Map<Id, Row<'maps'>>): void {
  for (const map of maps.values()) {
    let steps = 0
    for (let inner = map; inner.parent;) {
      const outer = maps.get(inner.parent.map)
      if (!outer) throw new Refusal(`${inner.name} lies in a map that is not there.`, 'parent')
      if (++steps > maps.size)
        throw new Refusal(`${inner.name} cannot lie inside itself.`, 'parent')
      inner = outer
    }
  }
}

export function checkRepeatEnd({ at, repeat }: EventFields): void {
  if (repeat?.until !== undefined && repeat.until < at) {
    throw new Refusal('A repeat cannot stop before the event’s first time.', 'repeat.until')
  }
}
