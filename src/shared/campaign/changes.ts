import type { Id } from './fields'
import type { Change, Row, Table } from './patch'

export function putChange<Name extends Table>(
  label: string,
  table: Name,
  ...rows: Row<Name>[]
): Change {
  return { label, patch: { put: { [table]: rows } } }
}

export function removeChange(label: string, table: Table, ...ids: Id[]): Change {
  return { label, patch: { remove: { [table]: ids } } }
}
