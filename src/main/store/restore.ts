import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { Campaign } from '@shared/campaign/campaign'
import { type Patch, type Row, type Singles, type Table, TABLES } from '@shared/campaign/patch'
import type { BackupPreview } from '@shared/contract/safekeeping'
import { Refusal } from '@shared/refusal'
import { counted, listed } from '@shared/words'
import { type JournalRead, readJournal } from './journal-file'
import { BACKUPS } from './layout'

type RowsByTable = [Table, Row<Table>[]][]

export interface Difference {
  /** The backup's, where they differ. */
  singles: Partial<Singles>
  /** In the backup alone. */
  missing: RowsByTable
  /** In both, as the backup has them. */
  changed: RowsByTable
  /** In the campaign alone. */
  added: RowsByTable
}

export async function readBackup(folder: string, name: string): Promise<JournalRead> {
  const read = await readJournal(join(folder, BACKUPS, name))
  if (read.intact === 0) throw new Refusal('Nothing can be read from this backup. Choose another.')
  return read
}

export function differenceBetween(current: Campaign, backup: Campaign): Difference {
  const select = (from: Campaign, test: (table: Table, row: Row<Table>) => boolean): RowsByTable =>
    TABLES.map((table): RowsByTable[number] => [
      table,
      from.all(table).filter((row) => test(table, row)),
    ]).filter(([, rows]) => rows.length > 0)
  const now = current.snapshot().set ?? {}
  const singles = Object.entries(backup.snapshot().set ?? {}).filter(
    ([name, value]) => !isDeepStrictEqual(value, now[name as keyof Singles]),
  )
  return {
    singles: Object.fromEntries(singles),
    missing: select(backup, (table, { id }) => !current.get(table, id)),
    changed: select(
      backup,
      (table, row) => !isDeepStrictEqual(row, current.get(table, row.id) ?? row),
    ),
    added: select(current, (table, { id }) => !backup.get(table, id)),
  }
}

export function isSameCampaign(one: Campaign, other: Campaign): boolean {
  const { singles, missing, changed, added } = differenceBetween(one, other)
  return Object.keys(singles).length + missing.length + changed.length + added.length === 0
}

export function restoringPatch(
  { singles, missing, changed, added }: Difference,
  missingOnly: boolean,
): Patch {
  const put: Partial<Record<Table, Row<Table>[]>> = Object.fromEntries(missing)
  if (missingOnly) return { put } as Patch
  for (const [table, rows] of changed) put[table] = rows.concat(put[table] ?? [])
  const remove = Object.fromEntries(added.map(([table, rows]) => [table, rows.map(({ id }) => id)]))
  return { set: singles, put, remove } as Patch
}

const SINGLE_WORDS: Partial<Record<string, string>> = {
  settings: 'the campaign’s settings',
  rules: 'the house rules',
  clock: 'the game’s date and time',
}
const MOST_NAMED = 3

export function describeDifference({
  singles,
  missing,
  changed,
  added,
}: Difference): Omit<BackupPreview, 'partial'> {
  return {
    bringsBack: missing.map(describeRows),
    reverts: [
      ...changed.map(describeRows),
      ...Object.keys(singles).map((name) => SINGLE_WORDS[name] ?? `the ${name}`),
    ],
    removes: added.map(describeRows),
  }
}

/** Such as "5 people (Mira, Tam, Odo and others)". */
function describeRows([table, rows]: RowsByTable[number]): string {
  const count = counted(rows.length, table === 'people' ? 'person' : table.replace(/s$/, ''), table)
  const names = new Set(
    rows.flatMap((row) => ('name' in row ? row.name : 'what' in row ? row.what : undefined) ?? []),
  )
  const shown = [...names].slice(0, MOST_NAMED)
  if (names.size > MOST_NAMED) shown.push('others')
  return shown.length > 0 ? `${count} (${listed(shown)})` : count
}
