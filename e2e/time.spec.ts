import { readFile } from 'node:fs/promises'
import { definitionT } from '@shared/calendar/calendars.fixture'
import type { Clock } from '@shared/scheduler/clock'
import { DAY, hill, HOUR } from '@shared/scheduler/scheduler.fixture'
import { type App, expect, test } from './support'
import { expectAccessible } from './support/axe'
import { palette } from './support/table'

const bar = (app: App) => app.page.getByRole('region', { name: 'Time', exact: true })
const button = (app: App, name: string | RegExp) => app.page.getByRole('button', { name })
const face = (app: App) => bar(app).getByRole('button', { name: /^Now/ })
const digest = (app: App) => app.page.getByRole('region', { name: 'As time passed' })
const scrubber = (app: App) => app.page.getByRole('slider', { name: 'Look at another moment' })

async function begin(app: App, clock: Clock, ...events: string[]) {
  await app.cli('new', 'Hill')
  await app.open('Hill')
  const { put } = hill(...events).snapshot()
  await app.change({ label: 'Begin', patch: { put, set: { clock, calendar: definitionT() } } })
  await app.restart()
  await expect(app.page.getByText('Now', { exact: true }).last()).toBeVisible()
}

async function clockOf(app: App) {
  return (await app.snapshot()).set?.clock
}

test('keys step now on and back, and quick presses add up', async ({ app }) => {
  await begin(app, { now: 0 }, 'Day 5 9:00,note,,Rent')
  const { keyboard } = app.page
  await app.page.getByLabel('Span').focus()
  await keyboard.type('123456')
  await expect(face(app)).toContainText('09:11:06')
  await expect(face(app)).toContainText('W2, 2 A 1')
  await keyboard.press('Shift+Digit4')
  await expect(face(app)).toContainText('08:11:06')
  await keyboard.press('n')
  await expect(digest(app)).toContainText('Rent')
  await expect(face(app)).toContainText('W5, 5 A 1')

  await keyboard.press('t')
  await app.page.getByLabel('Duration or time').fill('45')
  await keyboard.press('Enter')
  await expect(app.page.getByRole('dialog').getByRole('alert')).toContainText('needs a unit')
  await expectAccessible(app.page)
  await app.page.getByLabel('Duration or time').fill('7:30')
  await keyboard.press('Enter')
  await expect.poll(() => clockOf(app)).toEqual({ now: 5 * DAY + 7.5 * HOUR })
})

test('looking at C5 fires nothing, and now is still A3 12:00 after a restart', async ({ app }) => {
  await begin(app, { now: 2.5 * DAY }, 'Day 5,note,,Rent')
  await button(app, /^Handouts/).click()
  const opening = app.page.context().waitForEvent('page')
  await button(app, 'Open player window').click()
  const players = await opening
  await expect(button(app, 'Open player window')).toBeHidden()
  const shown = await players.content()
  await button(app, 'Go to…').click()
  await app.page.getByLabel('Duration or time').fill('5 C 1')
  await button(app, 'Only look').click()
  await expect(bar(app)).toContainText('Looking at 5 C 1 00:00')
  await expect(face(app)).toContainText('3 A 1')
  await expect(digest(app)).toBeHidden()
  await expectAccessible(app.page)
  expect(await players.content()).toBe(shown)
  await app.restart()
  await expect(scrubber(app)).toHaveAttribute('aria-valuetext', '3 A 1 12:00, now')
  expect((await app.call('campaign-state', {}))?.history.undo).toBe('Begin')
})

test('the scrubber looks by pointer and by key, until its moment is made now', async ({ app }) => {
  await begin(app, { now: 12 * HOUR }, 'Day 1 14:01,note,,Knock')
  const { mouse, keyboard } = app.page
  const { x = 0, y = 0, width = 0 } = (await scrubber(app).boundingBox()) ?? {}
  await mouse.move(x + 10, y + 10)
  await mouse.down()
  await mouse.move(x + width / 2, y + 10, { steps: 5 })
  await mouse.up()
  await expect(bar(app)).toContainText('Looking at 1 A 1 14:01')
  await keyboard.press('ArrowRight')
  await expect(bar(app)).toContainText('Looking at 1 A 1 14:06')
  await button(app, 'Back to now').click()
  await expect(scrubber(app)).toBeFocused()
  expect(await clockOf(app)).toEqual({ now: 12 * HOUR })
  await keyboard.press('PageUp')
  await button(app, 'Make this now').click()
  await expect(face(app)).toContainText('13:00')
  await expect(button(app, 'Back to now')).toBeHidden()
})

test('a step names the clue that it would lose, before and after', async ({ app }) => {
  await begin(app, { now: 0 }, 'Day 1 0:00,cast,Exarch,Cone,5', 'Day 1 1:00,note,,Bell,,,,,1h')
  const warning = 'Loses 1 clue that nobody has found: Cone (Exarch).'
  await expect(button(app, /^\+Rest/)).toContainText(warning)
  await expect(button(app, /^\+Hour/)).not.toContainText('Loses')
  await button(app, /^\+Rest/).click()
  await expect(digest(app).getByRole('listitem')).toHaveText([/Clue lost: Cone/, /Bell 8 times/])
  await expectAccessible(app.page)
  await digest(app).getByRole('button', { name: 'Undo' }).click()
  await expect(digest(app)).toBeHidden()
  expect(await clockOf(app)).toEqual({ now: 0 })
})

test('the live clock runs, and is paused after a restart', async ({ app }) => {
  await begin(app, { now: 0 }, 'Day 1 0:01,note,,Knock')
  await app.page.getByLabel('Live clock’s rate').selectOption({ label: '60×' })
  const play = () => app.page.getByRole('button', { name: 'Live clock', exact: true })
  await play().click()
  await expect(play()).toHaveAttribute('aria-pressed', 'true')
  await expect(face(app)).toContainText('live')
  await expect(digest(app)).toContainText('Knock')
  await app.restart()
  await expect(play()).toHaveAttribute('aria-pressed', 'false')
  expect((await app.call('scheduler-status', {})).rate).toBeUndefined()
  await app.call('campaign-undo', {})
  await expect(face(app)).toContainText('00:00')
})

test('ending a session can tie game time to real time', async ({ app }) => {
  await begin(app, { now: HOUR }, 'Day 5,note,,Rent')
  await button(app, 'Start session').click()
  await button(app, 'End session 1').click()
  await app.page.getByLabel('Time follows real time').check()
  await app.page.getByLabel('At most').fill('0d')
  await button(app, 'End the session').click()
  await expect(app.page.getByLabel('At most')).toHaveAccessibleDescription(/longer than nothing/)
  await expectAccessible(app.page)
  await app.page.getByLabel('At most').fill('3d')
  await button(app, 'End the session').click()
  await expect(button(app, 'Start session')).toBeVisible()
  expect(await clockOf(app)).toMatchObject({
    tie: { perRealDay: DAY, cap: 3 * DAY },
    session: { number: 1, end: { at: HOUR } },
  })
})

test('a week away is previewed, applied once, and told on one page', async ({ app }) => {
  const end = { at: 0, realAt: Date.now() - 7 * DAY * 1000 }
  const clock = { now: 0, tie: { perRealDay: DAY }, session: { number: 1, since: 0, end } }
  await begin(app, clock, 'Day 1 0:00,cast,Exarch,Ward,1', 'Day 9,note,,*Rent*')
  await expect(app.page.getByRole('dialog')).toContainText('Loses 1 clue')
  await expectAccessible(app.page)
  expect((await clockOf(app))?.now).toBe(0)
  await button(app, 'Advance 7d').click()
  await expect(face(app)).toContainText('8 A 1')

  await app.restart()
  await button(app, 'Start session').click()
  const page = app.page.getByRole('dialog', { name: 'Since last time' })
  await expect(page).toContainText('Fear of Magic ends for Tam')
  await expectAccessible(app.page)
  const file = await app.download(() => button(app, 'Export as Markdown').click())
  expect(await readFile(file, 'utf8')).toContain(
    '## What is coming, up to 4 B 1\n\n- **9 A 1 00:00** \\*Rent\\*',
  )
  expect((await clockOf(app))?.now).toBe(7 * DAY)
  await palette(app.page, 'tam', /^Tam/)
  await expect(page).toBeHidden()
})

test('starting a session with an advance due does both at one click', async ({ app }) => {
  const end = { at: 0, realAt: Date.now() - 2 * DAY * 1000 }
  const clock = { now: 0, tie: { perRealDay: DAY }, session: { number: 1, since: 0, end } }
  await begin(app, clock, 'Day 2,note,,Rent')
  await button(app, 'Not yet').click()
  await button(app, 'Start session').click()
  await button(app, 'Advance 2d and start').click()
  await expect(app.page.getByRole('dialog', { name: 'Since last time' })).toContainText('Rent')
  await app.page.keyboard.press('Escape')
  await expect(button(app, 'End session 2')).toBeVisible()
  expect((await clockOf(app))?.now).toBe(2 * DAY)
})

test('an event is made to repeat, and one occurrence is skipped and restored', async ({ app }) => {
  await begin(app, { now: 0 }, 'Day 1 9:00,note,,Market')
  const { page } = app
  await page.keyboard.press('n')
  await digest(app)
    .getByRole('button', { name: /^Market/ })
    .click()
  await digest(app).getByRole('button', { name: 'Dismiss' }).click()
  await page.getByLabel('Repeats').selectOption({ label: 'On weekdays' })
  await page.getByRole('group', { name: 'Weekdays' }).getByRole('button', { name: 'W3' }).click()
  await button(app, 'Skip 3 A 1 09:00').click()
  await expect(page.getByText('Every W1 and W3, with 1 time skipped')).toBeVisible()
  await expectAccessible(page)
  await button(app, 'Restore 3 A 1 09:00').click()
  await expect(page.getByText('Every W1 and W3. ')).toBeVisible()
  await button(app, 'Next event').click()
  await expect(face(app)).toContainText('W3, 3 A 1')
  await page.getByLabel('Until').fill('Day 3')
  await page.keyboard.press('Tab')
  await expect(page.getByText('Every W1 and W3 until 3 A 1 23:59:59. ')).toBeVisible()
})
