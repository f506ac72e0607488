import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import type { Campaign } from '@shared/campaign/campaign'
import type { Change } from '@shared/campaign/patch'
import { newPerson } from '@shared/campaign/person'
import { Authority } from './authority/authority'
import { Profile } from './profile'
import { createCampaign } from './store/create'
import { JOURNAL } from './store/layout'
import { Store } from './store/store'

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'afterglow-test-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export const addPerson = (id: number, name: string, note?: string): Change => ({
  label: `Add ${name}`,
  patch: { put: { people: [newPerson(id, name, note ? { note } : {})] } },
})

/** Enough rows to be saved by writing the journal anew. */
export const addNotes = (firstId: number): Change => ({
  label: 'Import notes',
  patch: {
    put: {
      events: Array.from({ length: 3000 }, (_, at) => ({
        id: firstId + at,
        at,
        kind: 'note',
        what: 'Dawn',
      })),
    },
  },
})

export const namesOf = (campaign: Campaign) =>
  campaign
    .all('people')
    .map(({ name }) => name)
    .sort()

export const journalOf = (folder: string) => join(folder, JOURNAL)
export const journalBytes = (folder: string) => readFileSync(journalOf(folder))

/** A campaign called Harbour, open, to which each of these people was added by a change. */
export async function storeWith(...names: string[]): Promise<Store> {
  const folder = join(scratchFolder(), 'Harbour')
  await createCampaign(folder, {})
  const store = await Store.open(folder)
  for (const [index, name] of names.entries()) await store.change(addPerson(index + 1, name))
  return store
}

export async function reopened(store: Store): Promise<Store> {
  await store.close()
  return Store.open(store.folder)
}

export function newAuthority(): Authority {
  const folder = scratchFolder()
  const profile = new Profile(join(folder, 'profile'))
  const authority = new Authority({
    kind: 'browser',
    profile,
    defaultFolder: join(folder, 'campaigns'),
  })
  onTestFinished(() => authority.shutDown())
  return authority
}

/** As much of a PNG as tells its size. */
export function pngHeader(width: number, height: number): Buffer {
  const header = Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR'.padEnd(33, '\0'), 'latin1')
  header.writeUInt32BE(width, 16)
  header.writeUInt32BE(height, 20)
  return header
}
