import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { blankMap } from '@shared/campaign/map'
import type { BackupReason } from '@shared/contract/safekeeping'
import {
  addNotes,
  addPerson,
  journalBytes,
  journalOf,
  namesOf,
  reopened,
  scratchFolder,
  storeWith,
} from '../campaigns.fixture'
import { listBackups } from './backups'
import { GROWTH_ALLOWANCE } from './journal-file'
import { salvage } from './recovery'
import { readBackup } from './restore'
import { Store } from './store'

async function backupsOf(folder: string, wanted: BackupReason) {
  const backups = (await listBackups(folder)).filter(({ reason }) => reason === wanted)
  return Promise.all(backups.map(({ name }) => readBackup(folder, name)))
}

async function peopleInBackups(folder: string, reason: BackupReason) {
  return (await backupsOf(folder, reason)).map(({ ledger }) => namesOf(ledger.campaign))
}

describe('opening', () => {
  it('finds the last change whole or absent, wherever it was cut, and can go on', async () => {
    const store = await storeWith('Mira')
    const before = journalBytes(store.folder).length
    await store.change(addPerson(2, 'Åsa 蛍'))
    await store.close()
    const whole = journalBytes(store.folder)
    for (let length = before; length <= whole.length; length++) {
      writeFileSync(journalOf(store.folder), whole.subarray(0, length))
      const cut = await Store.open(store.folder)
      expect(cut.notices.join()).not.toContain('damaged')
      await cut.change(addPerson(3, 'Tam'))
      const again = await reopened(cut)
      const survives = length >= whole.length - 1
      expect(namesOf(again.campaign)).toEqual(
        survives ? ['Mira', 'Tam', 'Åsa 蛍'] : ['Mira', 'Tam'],
      )
      expect(again.notices).toEqual([])
      await again.close()
    }
  })

  it('recovers what lies either side of damage, keeps the file and says so', async () => {
    const store = await storeWith('Mira', 'Odo', 'Tam')
    await store.close()
    const damaged = Buffer.from(journalBytes(store.folder).toString().replace('Odo', 'Oda'))
    writeFileSync(journalOf(store.folder), damaged)
    const mended = await Store.open(store.folder)
    expect(namesOf(mended.campaign)).toEqual(['Mira', 'Tam'])
    expect(mended.notices).toEqual([expect.stringContaining('recovered 0 events, 2 people')])
    expect((await backupsOf(store.folder, 'damaged'))[0]?.bytes).toEqual(damaged)
    expect((await reopened(mended)).notices).toEqual([])
  })

  it.each([
    ['zeroed', (path: string) => writeFileSync(path, Buffer.alloc(4096))],
    ['deleted', (path: string) => rmSync(path)],
  ])('leads to the backups when the file is %s', async (_, ruin) => {
    const store = await storeWith('Mira')
    await store.close()
    ruin(journalOf(store.folder))
    expect((await Store.open(store.folder)).notices.join()).toContain('Restore a backup')
    expect(await peopleInBackups(store.folder, 'automatic')).toEqual([['Mira']])
  })

  it('goes ahead without a map’s image, and names the map', async () => {
    const store = await storeWith()
    const map = { ...blankMap(1, 'Quay'), image: `${'a'.repeat(64)}.png` }
    await store.change({ label: 'Add', patch: { put: { maps: [map] } } })
    const again = await reopened(store)
    expect(again.campaign.all('maps')).toEqual([map])
    expect(again.notices.join()).toContain('missing for Quay')
  })

  it.each([
    ['{"afterglow":999,"base":1}\n{"future":true}\n', 'A newer Afterglow'],
    ['time,event\n1,cast\n', 'is not a campaign'],
  ])('refuses %j and leaves it untouched', async (text, message) => {
    const folder = scratchFolder()
    writeFileSync(journalOf(folder), text)
    await expect(Store.open(folder)).rejects.toThrow(message)
    expect(readdirSync(folder)).toEqual(['campaign.afterglow'])
    expect(readFileSync(journalOf(folder), 'utf8')).toBe(text)
  })
})

it('keeps the journal in proportion to the campaign, with its undo steps', async () => {
  const store = await storeWith()
  for (let edit = 1; edit <= 1500; edit++) {
    await store.change(addPerson(1, `Mira ${edit}`, 'x'.repeat(1000)))
    await store.tidy(console.error)
  }
  const undoSteps = 200 * 1300
  expect(journalBytes(store.folder).length).toBeLessThan(undoSteps * 1.5 + GROWTH_ALLOWANCE)
  const again = await reopened(store)
  await again.step('undo')
  expect(namesOf(again.campaign)).toEqual(['Mira 1499'])
})

it('saves a very large change in pieces, as one undo step, and backs it up', async () => {
  const store = await storeWith('Mira')
  await store.change(addNotes(2))
  const lines = journalBytes(store.folder).toString().split('\n')
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThan(40_000)
  const again = await reopened(store)
  const [backup] = await backupsOf(store.folder, 'automatic')
  expect(backup?.damaged).toBe(false)
  expect(backup?.ledger.campaign.snapshot()).toEqual(again.campaign.snapshot())
  expect(again.campaign.tables.events.size).toBe(3000)
  await again.step('undo')
  expect(again.campaign.tables.events.size).toBe(0)
  expect(again.history).toEqual({ undo: 'Add Mira', redo: 'Import notes' })
  await again.step('redo')
  expect((await reopened(again)).campaign.tables.events.size).toBe(3000)
})

it('takes a change while a backup is being written, and backs that up too on closing', async () => {
  const store = await storeWith('Mira')
  await store.tidy(console.error)
  await store.change(addPerson(2, 'Odo'))
  await store.close()
  expect(await peopleInBackups(store.folder, 'automatic')).toEqual([['Mira', 'Odo'], ['Mira']])
})

describe('a second writer', () => {
  it('is refused until the first closes, while reading works', async () => {
    const store = await storeWith('Mira')
    await expect(Store.open(store.folder)).rejects.toThrow('open in another Afterglow')
    expect(namesOf((await salvage(store.folder)).ledger.campaign)).toEqual(['Mira'])
    await (await reopened(store)).close()
    expect(readdirSync(store.folder).sort()).toEqual(['backups', 'campaign.afterglow'])
  })

  it('never wins together with the first', async () => {
    const store = await storeWith()
    await store.close()
    const tries = await Promise.allSettled(
      Array.from({ length: 8 }, () => Store.open(store.folder)),
    )
    expect(tries.filter(({ status }) => status === 'fulfilled').length).toBeLessThanOrEqual(1)
  })

  it('is not held up by a lock from before the computer started', async () => {
    const { folder } = await storeWith('Mira')
    const lock = join(folder, readdirSync(folder).find((name) => name.startsWith('.lock')) ?? '')
    utimesSync(lock, 1, 1)
    await Store.open(folder)
    expect(existsSync(lock)).toBe(false)
  })
})

describe('a sync tool', () => {
  function replaceJournal(folder: string, content: string | Buffer) {
    writeFileSync(join(folder, '.syncing'), content)
    renameSync(join(folder, '.syncing'), journalOf(folder))
  }

  /** Here Odo is added, and on another computer Tam. */
  async function diverged() {
    const here = await storeWith('Mira')
    const elsewhere = scratchFolder()
    cpSync(journalOf(here.folder), journalOf(elsewhere))
    await (await Store.open(elsewhere)).change(addPerson(2, 'Tam'))
    await here.change(addPerson(2, 'Odo'))
    return { here, theirs: journalBytes(elsewhere) }
  }

  it('that replaces the file is noticed before the next write, and both sides are kept', async () => {
    const { here, theirs } = await diverged()
    replaceJournal(here.folder, theirs)
    await expect(here.change(addPerson(3, 'Wen'))).rejects.toThrow(/not saved.*sync tool/)
    expect(journalBytes(here.folder)).toEqual(theirs)
    expect(await peopleInBackups(here.folder, 'this-computer')).toEqual([['Mira', 'Odo']])
    await here.change(addPerson(3, 'Wen'))
    expect(namesOf((await reopened(here)).campaign)).toEqual(['Mira', 'Tam', 'Wen'])
  })

  it('is noticed on closing, when nothing more is written', async () => {
    const { here, theirs } = await diverged()
    replaceJournal(here.folder, theirs)
    await here.close()
    expect(await peopleInBackups(here.folder, 'this-computer')).toEqual([['Mira', 'Odo']])
  })

  it('that puts back the same content troubles no one', async () => {
    const store = await storeWith('Mira')
    replaceJournal(store.folder, journalBytes(store.folder))
    await store.change(addPerson(2, 'Odo'))
    expect(store.notices).toEqual([])
    expect(namesOf((await reopened(store)).campaign)).toEqual(['Mira', 'Odo'])
  })

  it('that delivers half a file costs nothing', async () => {
    const store = await storeWith('Mira')
    replaceJournal(store.folder, journalBytes(store.folder).subarray(0, 300))
    await store.change(addPerson(2, 'Odo'))
    expect(store.notices.join()).toContain('nothing of yours lost')
    expect(namesOf((await reopened(store)).campaign)).toEqual(['Mira', 'Odo'])
  })

  it('that delivers a newer format has it left alone', async () => {
    const store = await storeWith('Mira')
    replaceJournal(store.folder, '{"afterglow":999}\n')
    await expect(store.change(addPerson(2, 'Odo'))).rejects.toThrow('A newer Afterglow')
    await expect(store.change(addPerson(2, 'Odo'))).rejects.toThrow('A newer Afterglow')
    expect(journalBytes(store.folder).toString()).toBe('{"afterglow":999}\n')
    expect(await peopleInBackups(store.folder, 'this-computer')).toEqual([['Mira']])
  })

  it('has its conflict copy offered as a backup', async () => {
    const { here, theirs } = await diverged()
    writeFileSync(join(here.folder, 'campaign.sync-conflict-20270102-140000-AB.afterglow'), theirs)
    expect((await reopened(here)).notices.join()).toContain('work from another computer')
    expect(await peopleInBackups(here.folder, 'conflict-copy')).toEqual([['Mira', 'Tam']])
  })
})
