import { afterEach, expect, it, vi } from 'vitest'
import type { Backup } from '@shared/contract/safekeeping'
import { addPerson, reopened, storeWith } from '../campaigns.fixture'
import { HOUR, listBackups, surplusBackups } from './backups'

const DAY = 24 * HOUR
afterEach(() => vi.useRealTimers())

it('backs up each hour of work and on closing, but not for looking', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const store = await storeWith()
  for (let id = 1; id <= 7; id++) {
    await store.change(addPerson(id, `P${id}`))
    await store.tidy(console.error)
    vi.advanceTimersByTime(HOUR / 4)
  }
  expect(await store.backups()).toHaveLength(2)
  await (await reopened(store)).close()
  expect(await listBackups(store.folder)).toHaveLength(3)
})

it('thins three years of backups to a few dozen that still span them', () => {
  const damaged: Backup = { name: '', takenAt: 0, reason: 'damaged' }
  let kept = [damaged]
  const end = 3 * 365 * DAY
  for (let now = 0; now <= end; now += 6 * HOUR) {
    kept.unshift({ name: '', takenAt: now, reason: 'automatic' })
    const surplus = surplusBackups(kept, now)
    kept = kept.filter((backup) => !surplus.includes(backup))
  }
  expect(kept.length).toBeLessThan(75)
  expect(kept).toContain(damaged)
  const ages = kept.map(({ takenAt }) => (end - takenAt) / DAY)
  for (const [index, age] of ages.entries()) {
    const widest = index < 10 ? 0.25 : age < 14 ? 1 : age < 91 ? 7 : 37
    expect(age - (ages[index - 1] ?? 0)).toBeLessThanOrEqual(widest)
  }
})
