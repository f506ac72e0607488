import { setImmediate as announced } from 'node:timers/promises'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { definitionT } from '@shared/calendar/calendars.fixture'
import type { Patch } from '@shared/campaign/patch'
import type { Broadcast } from '@shared/contract'
import type { Tie } from '@shared/scheduler/clock'
import { DAY, HOUR } from '@shared/scheduler/scheduler.fixture'
import { moveNow } from '@shared/scheduler/steps'
import { perform } from '../authority/perform'
import { newAuthority } from '../campaigns.fixture'

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'] })
})
afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllEnvs()
})

async function table(patch: Patch = {}) {
  const authority = newAuthority()
  await perform(authority, 'campaign-create', { name: 'Harbour' })
  await authority.change(() => ({ label: 'Set the scene', patch }))
  const heard: Broadcast[] = []
  authority.subscribe((broadcast) => heard.push(broadcast))
  return {
    authority,
    heard,
    now: () => authority.store?.campaign.now,
    status: () => perform(authority, 'scheduler-status', {}),
    async goTo(moment: number) {
      await authority.change(({ campaign }) => moveNow(campaign, moment))
      await announced()
    },
    async reopen() {
      const folder = authority.store?.folder as string
      await authority.close()
      await authority.open(folder)
    },
    async play(milliseconds: number) {
      for (let left = milliseconds; left > 0; left -= 500) {
        await vi.advanceTimersByTimeAsync(Math.min(left, 500))
        await authority.inTurn(announced)
      }
    },
    reminders: () =>
      heard
        .splice(0)
        .flatMap((one) => (one.type === 'time-passed' ? one.passage.topics.reminder.items : []))
        .map(({ text, times }) => [text, times]),
  }
}

const reminderAt = (at: number): Patch => ({
  set: { calendar: definitionT() },
  put: { events: [{ id: 1, kind: 'note', what: 'Rent', at }] },
})

test('a reminder on A5 is told once by A10, is pending at A1, and is told once more by A6', async () => {
  const { goTo, reminders, reopen } = await table(reminderAt(4 * DAY))
  await goTo(9 * DAY)
  expect(reminders()).toEqual([['Rent', 1]])
  await goTo(0)
  expect(reminders()).toEqual([])
  await goTo(5 * DAY)
  expect(reminders()).toEqual([['Rent', 1]])
  await reopen()
  await goTo(6 * DAY)
  expect(reminders()).toEqual([])
})

describe('the live clock', () => {
  test('keeps its rate, announces, and is one undo step', async () => {
    const { authority, now, play, reminders } = await table(reminderAt(30))
    await perform(authority, 'clock-run', { rate: 6 })
    await play(10_000)
    expect(now()).toBe(60)
    await perform(authority, 'clock-run', { rate: 0.5 })
    await play(5000)
    await perform(authority, 'clock-pause', {})
    expect(now()).toBe(62)
    expect(vi.getTimerCount()).toBe(0)
    expect(reminders()).toEqual([['Rent', 1]])
    await perform(authority, 'campaign-undo', {})
    expect(now()).toBe(0)
  })

  test('runs on from wherever the GM steps to', async () => {
    const { authority, now, play, goTo } = await table()
    await perform(authority, 'clock-run', { rate: 1 })
    await play(2000)
    await goTo(HOUR)
    await play(3000)
    expect(now()).toBe(HOUR + 3)
  })

  test('pauses after a sleep, and does not count it', async () => {
    const { authority, now, play, heard } = await table()
    await perform(authority, 'clock-run', { rate: 60 })
    await play(2000)
    vi.setSystemTime(Date.now() + 8 * HOUR * 1000)
    await play(2000)
    expect(now()).toBe(120)
    expect(heard.at(-1)).toEqual({ type: 'live-clock', reason: expect.stringMatching(/slept/) })
  })

  test('ignores a system clock that is set back', async () => {
    const { authority, now, play } = await table()
    await perform(authority, 'clock-run', { rate: 1 })
    vi.setSystemTime(Date.now() - DAY * 1000)
    await play(3000)
    expect(now()).toBe(3)
  })

  test.each(['undo', 'reopening'])('is paused by %s', async (cause) => {
    const { authority, now, play, status, reopen } = await table()
    await perform(authority, 'clock-run', { rate: 1 })
    await play(2000)
    await (cause === 'undo' ? authority.step('undo') : reopen())
    await play(2000)
    expect(now()).toBe(cause === 'undo' ? 0 : 2)
    expect((await status()).rate).toBeUndefined()
    expect(vi.getTimerCount()).toBe(0)
  })
})

describe('between sessions', () => {
  const ENDED = Date.parse('2025-03-27T22:00:00Z')
  const hoursLater = (hours: number) => vi.setSystemTime(ENDED + hours * HOUR * 1000)

  async function afterSession(tie?: Tie) {
    // Summer time starts there three days after the session.
    vi.stubEnv('TZ', 'Europe/Stockholm')
    const scene = await table({ set: { clock: { now: HOUR, tie } } })
    hoursLater(0)
    await perform(scene.authority, 'session-start', {})
    await perform(scene.authority, 'session-end', {})
    const catchUp = (to: number) => perform(scene.authority, 'clock-catch-up', { to })
    return { ...scene, catchUp, offer: async () => (await scene.status()).catchUp }
  }

  test('time holds by default', async () => {
    const { offer, catchUp, now } = await afterSession()
    hoursLater(168)
    await catchUp(7 * DAY)
    expect([await offer(), now()]).toEqual([undefined, HOUR])
  })

  test('168 hours across a change to summer time offer 7 days, once', async () => {
    const { authority, offer, catchUp, now, reopen } = await afterSession({ perRealDay: DAY })
    hoursLater(168)
    await reopen()
    const to = HOUR + 7 * DAY
    expect([await offer(), now()]).toEqual([{ to, realHours: 168, isCapped: false }, HOUR])
    await Promise.all([catchUp(to), catchUp(to)])
    hoursLater(168.1)
    await reopen()
    expect([await offer(), now()]).toEqual([undefined, to])
    await authority.step('undo')
    expect([(await offer())?.to, now()]).toEqual([to, HOUR])
  })

  test('a system clock set back never rewinds the game', async () => {
    const { offer, catchUp, now } = await afterSession({ perRealDay: DAY })
    hoursLater(48)
    await catchUp(HOUR + 2 * DAY)
    for (const hours of [24, -500, 48]) {
      hoursLater(hours)
      await catchUp(HOUR + DAY)
      expect([await offer(), now()]).toEqual([undefined, HOUR + 2 * DAY])
    }
  })

  test('catching up often comes to the same as catching up once', async () => {
    const { catchUp, now } = await afterSession({ perRealDay: 1000 })
    for (let hours = 0; hours <= 240; hours += 7.5) {
      hoursLater(hours)
      await catchUp(99 * DAY)
    }
    expect(now()).toBe(HOUR + 10_000)
  })

  test('the cap holds, and a new session ends the offer', async () => {
    const { authority, offer } = await afterSession({ perRealDay: DAY, cap: 3 * DAY })
    hoursLater(1000)
    expect(await offer()).toMatchObject({ to: HOUR + 3 * DAY, isCapped: true })
    await perform(authority, 'session-start', {})
    expect(await offer()).toBeUndefined()
    await expect(perform(authority, 'session-start', {})).rejects.toThrow(/already under way/)
  })
})
