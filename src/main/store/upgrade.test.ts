import { writeFileSync } from 'node:fs'
import { expect, it, vi } from 'vitest'
import type { Patch } from '@shared/campaign/patch'
import {
  addPerson,
  journalBytes,
  journalOf,
  namesOf,
  reopened,
  storeWith,
} from '../campaigns.fixture'
import { listBackups } from './backups'
import { readBackup } from './restore'
import { Store } from './store'

vi.mock('../journal/migrations', () => ({
  MIGRATIONS: [
    (patch: Patch) => JSON.parse(JSON.stringify(patch).replace('"Mira"', '"Lady Mira"')),
  ],
}))

it('backs up an older format as it was, and migrates it once', async () => {
  const store = await storeWith('Mira')
  await store.close()
  const old = journalBytes(store.folder).toString().replace('"afterglow":2', '"afterglow":1')
  writeFileSync(journalOf(store.folder), old)

  const upgraded = await Store.open(store.folder)
  await upgraded.change(addPerson(2, 'Mira'))
  expect(namesOf((await reopened(upgraded)).campaign)).toEqual(['Lady Mira', 'Mira'])
  const kept = (await listBackups(store.folder)).filter(({ reason }) => reason === 'before-upgrade')
  expect(kept).toHaveLength(1)
  expect((await readBackup(store.folder, kept[0]?.name ?? '')).bytes.toString()).toBe(old)
})
