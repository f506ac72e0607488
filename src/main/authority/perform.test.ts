import { writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { expect, it } from 'vitest'
import type { Change } from '@shared/campaign/patch'
import type { Broadcast, OperationName } from '@shared/contract'
import { Ledger } from '@shared/ledger/ledger'
import {
  addPerson,
  journalBytes,
  journalOf,
  namesOf,
  newAuthority,
  scratchFolder,
} from '../campaigns.fixture'
import { Authority } from './authority'
import { perform } from './perform'

async function harbour() {
  const authority = newAuthority()
  await perform(authority, 'campaign-create', { name: 'Harbour' })
  const heard: Broadcast[] = []
  authority.subscribe((broadcast) => heard.push(broadcast))
  return {
    authority,
    heard,
    folder: authority.store?.folder ?? '',
    commit: (change: Change, revision = authority.revision) =>
      perform(authority, 'campaign-change', { revision, change }),
    people: () => authority.withStore(({ campaign }) => namesOf(campaign)),
  }
}

it('applies only the first of two changes built on one revision, and broadcasts it', async () => {
  const { authority, commit, heard } = await harbour()
  const [mira, revision] = [addPerson(1, 'Mira'), authority.revision + 1]
  expect(await Promise.all([commit(mira), commit(addPerson(1, 'Odo'))])).toEqual([
    { applied: true },
    { applied: false },
  ])
  expect(heard).toEqual([
    { type: 'changed', revision, patch: mira.patch, history: { undo: 'Add Mira' } },
  ])
})

it('never lets a change meant for one campaign into another', async () => {
  const { authority, commit, folder, people } = await harbour()
  const [before, revision] = [journalBytes(folder), authority.revision]
  await perform(authority, 'campaign-create', { name: 'Harbour' })
  expect(await commit(addPerson(1, 'Mira'), revision)).toEqual({ applied: false })
  await commit(addPerson(1, 'Odo'))
  expect(await people()).toEqual(['Odo'])
  expect(journalBytes(folder)).toEqual(before)
})

it('refuses bad input by its field, and changes nothing', async () => {
  const { authority, commit, folder } = await harbour()
  await commit(addPerson(1, 'Mira'))
  const before = journalBytes(folder)
  await expect(commit(addPerson(2, ' '))).rejects.toMatchObject({
    field: 'change.patch.put.people.0.name',
  })
  await expect(commit(addPerson(2, 'MIRA'))).rejects.toMatchObject({ field: 'name' })
  await expect(
    perform(authority, 'campaign-open', { folder: scratchFolder() }),
  ).rejects.toMatchObject({
    message: expect.stringContaining('no campaign'),
    field: 'folder',
  })
  await expect(
    perform(authority, 'campaign-create', { name: 'X', parent: journalOf(folder) }),
  ).rejects.toMatchObject({ field: 'parent' })
  await expect(
    perform(authority, 'backup-preview', { name: '../campaign.afterglow' }),
  ).rejects.toThrow('from the list')
  await expect(perform(authority, 'constructor' as OperationName, {})).rejects.toThrow('no such')
  expect(authority.store?.folder).toBe(folder)
  expect(journalBytes(folder)).toEqual(before)
})

it.each([
  '../../up',
  '..',
  'a/b\\c: "d"?',
  'CON',
  '.hidden',
  '蛍'.repeat(200),
  `a.${'蛍'.repeat(190)}`,
])('keeps a campaign’s name as text, in a folder of its own (%#)', async (name) => {
  const authority = newAuthority()
  await perform(authority, 'campaign-create', { name })
  expect(dirname(authority.store?.folder ?? '')).toBe(authority.host.defaultFolder)
  expect(authority.store?.campaign.settings.name).toBe(name)
})

it('reopens the last campaign unless it was closed, and lists it either way', async () => {
  const { authority, folder } = await harbour()
  await authority.shutDown()
  const next = new Authority(authority.host)
  await next.reopenLast()
  await perform(next, 'campaign-open', { folder: `"${journalOf(folder)}"` })
  expect(next.store?.folder).toBe(folder)
  await next.close()
  await next.reopenLast()
  expect(await perform(next, 'campaign-state', {})).toBeNull()
  expect((await perform(next, 'app-info', {})).recent).toEqual([{ folder, name: 'Harbour' }])
})

it('has the window start afresh when the file was replaced', async () => {
  const { authority, commit, folder, heard } = await harbour()
  const earlier = journalBytes(folder)
  await commit(addPerson(1, 'Mira'))
  writeFileSync(journalOf(folder), earlier)
  await expect(commit(addPerson(2, 'Odo'))).rejects.toThrow('not saved')
  expect(heard.at(-1)).toEqual({ type: 'opened' })
  expect((await perform(authority, 'campaign-state', {}))?.notices.join()).toContain('sync tool')
})

it('lets the window keep what it read ahead, only while that is the campaign', async () => {
  const { authority, commit, folder } = await harbour()
  await commit(addPerson(1, 'Mira'))
  await commit(addPerson(2, 'Odo'))
  await perform(authority, 'campaign-undo', {})
  const whole = journalBytes(folder).toString()
  const reopen = async (content: string) => {
    await authority.close()
    writeFileSync(journalOf(folder), content)
    const journal = await perform(authority, 'campaign-read-ahead', { folder })
    await authority.open(folder)
    return journal
  }
  const snapshotFor = async (known?: string) =>
    (await perform(authority, 'campaign-state', { known }))?.snapshot

  const sound = await reopen(whole)
  const ledger = new Ledger()
  for (const entry of sound?.entries ?? []) ledger.enter(JSON.parse(entry))
  expect(JSON.stringify(ledger.campaign.snapshot())).toBe(await snapshotFor())
  expect(await snapshotFor(sound?.stamp)).toBeUndefined()
  await commit(addPerson(3, 'Tam'))
  expect(await snapshotFor(sound?.stamp)).toContain('Tam')

  expect(await reopen(whole.replace('Mira', 'Myra'))).toBeNull()
  expect(await reopen(whole.slice(0, -9))).toBeNull()
  expect(await reopen(whole.replace(/"afterglow":\d+/, '"afterglow":1'))).toBeNull()
  const lacking = await reopen(whole.replace(/.*Add Mira.*\n/, ''))
  expect(lacking?.stamp).toBeDefined()
  expect(await snapshotFor(lacking?.stamp)).not.toContain('Mira')
  expect(await snapshotFor(lacking?.stamp)).toBeDefined()
  expect(await perform(authority, 'campaign-read-ahead', { folder: scratchFolder() })).toBeNull()
})

it('shows what a restore would do, backs up first, and can undo it', async () => {
  const { authority, commit, people } = await harbour()
  const { put } = addPerson(1, 'Mira').patch
  await commit({
    label: 'Add',
    patch: {
      put: { people: [...(put?.people ?? []), ...(addPerson(2, 'Odo').patch.put?.people ?? [])] },
    },
  })
  await commit({
    label: 'Edit',
    patch: { ...addPerson(2, 'Otto').patch, remove: { people: [1] }, set: { clock: { now: 60 } } },
  })
  await commit(addPerson(3, 'Tam'))
  const [{ name } = { name: '' }] = await perform(authority, 'backup-list', {})
  expect(await perform(authority, 'backup-preview', { name })).toEqual({
    bringsBack: ['1 person (Mira)'],
    reverts: ['1 person (Odo)', 'the game’s date and time'],
    removes: ['1 person (Tam)'],
    partial: false,
  })
  await perform(authority, 'backup-restore', { name, missingOnly: false })
  expect(await people()).toEqual(['Mira', 'Odo'])
  expect((await perform(authority, 'backup-list', {}))[0]?.reason).toBe('before-restore')
  await perform(authority, 'campaign-undo', {})
  expect(await people()).toEqual(['Otto', 'Tam'])
})
