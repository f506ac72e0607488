import type { Id } from '../campaign/fields'
import { type Patch, type Row, type Table, TABLES } from '../campaign/patch'
import { sum } from '../numbers'

/** The one patch that does what `first` and then `second` would. */
export function mergePatches(first: Patch, second: Patch): Patch {
  const merged: Patch = {}
  if (first.set || second.set) merged.set = { ...first.set, ...second.set }
  for (const table of TABLES) {
    const outcomes = new Map<Id, Row<Table> | undefined>()
    for (const patch of [first, second]) {
      for (const id of patch.remove?.[table] ?? []) outcomes.set(id, undefined)
      for (const row of patch.put?.[table] ?? []) outcomes.set(row.id, row)
    }
    const put = [...outcomes.values()].filter((row) => row !== undefined)
    const remove = [...outcomes.keys()].filter((id) => !outcomes.get(id))
    if (put.length > 0) merged.put = { ...merged.put, [table]: put }
    if (remove.length > 0) merged.remove = { ...merged.remove, [table]: remove }
  }
  return merged
}

export function rowsIn({ put = {} }: Patch): number {
  return sum(TABLES.map((table) => put[table]?.length ?? 0))
}

const ROWS_PER_PIECE = 500

/** Cuts a snapshot into pieces, so that damage to one line of a journal costs only that piece. */
export function splitSnapshot({ set = {}, put = {}, lastId }: Patch): Patch[] {
  const pieces: Patch[] = Object.entries(set).map(([name, value]) => ({
    set: { [name]: value },
    lastId,
  }))
  for (const table of TABLES) {
    const rows = put[table] ?? []
    for (let start = 0; start < rows.length; start += ROWS_PER_PIECE) {
      pieces.push({ put: { [table]: rows.slice(start, start + ROWS_PER_PIECE) } })
    }
  }
  return pieces
}
