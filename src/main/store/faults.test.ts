import { appendFileSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { addNotes, addPerson, journalOf, namesOf, reopened, storeWith } from '../campaigns.fixture'
import { listBackups } from './backups'
import { disk, type Fault } from './faulty-disk.fixture'
import { GROWTH_ALLOWANCE } from './journal-file'
import { salvage } from './recovery'
import { readBackup } from './restore'
import { Store } from './store'

vi.mock('node:fs/promises', async (original) =>
  (await import('./faulty-disk.fixture')).withFaults(await original()),
)
afterEach(() => disk.arm())

const FAULTS: Fault[] = [
  { code: 'EIO' },
  { code: 'EIO', short: true },
  { code: 'EIO', lasting: true },
  { code: 'ENOSPC', short: true, lasting: true },
]

/** Runs the trial with the first operation failing, then the second, until none is left to fail. */
async function failingEach(
  fault: Fault,
  trial: (arm: () => void, heal: () => void) => Promise<void>,
) {
  let [at, operations] = [0, Infinity]
  while (at++ <= operations) {
    const heal = () => {
      if (disk.seen.length < at) operations = disk.seen.length
      disk.arm()
    }
    await trial(() => disk.arm({ ...fault, at }), heal)
  }
  expect(operations).toBeGreaterThan(10)
}

const failureOf = (work: Promise<unknown>) =>
  work.then(
    () => undefined,
    (error: unknown) => error,
  )

describe.each(FAULTS)('when each file operation in turn meets %j', (fault) => {
  it('a change is saved or plainly refused, through compaction and backup', () =>
    failingEach(fault, async (arm, heal) => {
      const store = await storeWith()
      await store.change(addPerson(1, 'Mira', 'x'.repeat(GROWTH_ALLOWANCE * 2)))
      const saved = ['Mira']
      arm()
      for (const [id, name] of [
        [2, 'Odo'],
        [3, 'Tam'],
      ] as const) {
        const failure = await failureOf(store.change(addPerson(id, name)))
        if (failure) expect(String(failure)).toContain('The change was not saved. The disk')
        else saved.push(name)
        await failureOf(store.tidy(() => undefined))
        await failureOf(store.backups())
      }
      heal()
      expect(namesOf(store.campaign)).toEqual(saved)
      const onDisk = await salvage(store.folder)
      expect(onDisk.damaged).toBe(false)
      expect(namesOf(onDisk.ledger.campaign)).toEqual(expect.arrayContaining(saved))

      // A refused change that could not be cut off again is found here, and taken as a replacement.
      await store.change(addPerson(4, 'Wen')).catch(() => store.change(addPerson(4, 'Wen')))
      const again = await reopened(store)
      expect(namesOf(again.campaign)).toEqual(namesOf(store.campaign))
      expect(namesOf(again.campaign)).toEqual(expect.arrayContaining([...saved, 'Wen']))
      if (!fault.lasting) expect(namesOf(again.campaign)).toEqual([...saved, 'Wen'])
      for (const { name } of await listBackups(store.folder)) {
        expect((await readBackup(store.folder, name)).damaged).toBe(false)
      }
    }))

  it('a very large change is saved whole or refused, and what came before is safe', () =>
    failingEach(fault, async (arm, heal) => {
      const store = await storeWith('Mira')
      arm()
      const failure = await failureOf(store.change(addNotes(2)))
      await failureOf(store.tidy(() => undefined))
      await failureOf(store.backups())
      heal()
      if (failure) expect(String(failure)).toContain('The change was not saved. The disk')
      expect(store.campaign.tables.events.size).toBe(failure ? 0 : 3000)
      const { damaged, ledger } = await salvage(store.folder)
      expect(damaged).toBe(false)
      expect(namesOf(ledger.campaign)).toEqual(['Mira'])
      expect(failure ? [0, 3000] : [3000]).toContain(ledger.campaign.tables.events.size)
    }))

  it('recovering a torn journal loses nothing', () =>
    failingEach(fault, async (arm, heal) => {
      const store = await storeWith('Mira')
      await store.close()
      appendFileSync(journalOf(store.folder), '{"sum":"12')
      arm()
      const failure = await failureOf(Store.open(store.folder))
      heal()
      if (failure) expect(String(failure)).toContain('could not be opened')
      // As if that process had then ended.
      for (const name of readdirSync(store.folder))
        if (name.startsWith('.lock')) rmSync(join(store.folder, name))
      expect(namesOf((await Store.open(store.folder)).campaign)).toEqual(['Mira'])
    }))
})

it('syncs a change before acknowledging it, and a new file before and after naming it', async () => {
  const store = await storeWith()
  const writes = () =>
    disk.seen.filter((operation) => ['write', 'sync', 'rename'].includes(operation))
  disk.arm()
  await store.change(addPerson(1, 'Mira'))
  expect(writes()).toEqual(['write', 'sync'])
  disk.arm()
  await store.backUp('automatic')
  expect(writes().slice(-4)).toEqual(['write', 'sync', 'rename', 'sync'])
})
