import type { Page } from '@playwright/test'
import { PLAYER_CHANNEL } from '../src/renderer/player/messages'
import { type App, expect, test } from './support'
import { expectAccessible } from './support/axe'
import { cast, CRYPT, makeHandout, openCrypt, paint, put, recordScan } from './support/handouts'

async function opened(app: App, button: string): Promise<Page> {
  const [player] = await Promise.all([
    app.page.context().waitForEvent('page'),
    app.page.getByRole('button', { name: button }).click(),
  ])
  await expect(app.page.getByRole('region', { name: 'Player window' })).not.toContainText('Closed')
  return player
}

const title = (player: Page) => player.getByRole('heading', { name: 'What Mira sensed' })

test('the player window starts blank, and hears only what is sent to it', async ({ app }) => {
  await openCrypt(app)
  await recordScan(app)
  await makeHandout(app.page)
  const player = await opened(app, 'Open player window')
  await expect(player.locator('article')).toHaveCount(0)
  const heard = await player.evaluateHandle((name) => {
    const log = { messages: [] as unknown[], changes: 0 }
    new BroadcastChannel(name).onmessage = ({ data }) =>
      data.type === 'state' || log.messages.push(data)
    const everything = { subtree: true, childList: true, attributes: true, characterData: true }
    new MutationObserver(() => log.changes++).observe(document, everything)
    return log
  }, PLAYER_CHANNEL)

  await put(app, { events: [cast(12, 'Wish', 300, 300, 9)] })
  await app.change({ label: 'Wait', patch: { set: { clock: { now: 9000 } } } })
  await recordScan(app, { die: 19 })
  await app.page.getByRole('button', { name: 'Prep sheet' }).click()
  await makeHandout(app.page)
  expect(await heard.jsonValue()).toEqual({ messages: [], changes: 0 })

  for (const kept of await app.page.getByRole('button', { name: /What Mira sensed/ }).all()) {
    await kept.click()
    await app.page.getByRole('button', { name: 'Show to players' }).click()
    await expect(title(player)).toBeVisible()
  }
  await expect.poll(() => heard.evaluate(({ messages }) => messages.length)).toBe(2)
  const [after, before] = (await heard.jsonValue()).messages
  expect(after).toEqual(before)
  await expectAccessible(player)

  await app.call('campaign-close', {})
  await expect(player.locator('article')).toHaveCount(0)
})

test('B blacks the player window out from either window', async ({ app }) => {
  await openCrypt(app)
  await recordScan(app)
  await makeHandout(app.page)
  const player = await opened(app, 'Show to players')
  const onShow = app.page.getByRole('list', { name: 'Kept handouts' }).getByText('On show')
  await expect(onShow).toBeVisible()
  await expect(title(player)).toBeVisible()
  await app.page.keyboard.press('b')
  await expect(title(player)).toBeHidden()
  await player.keyboard.press('b')
  await expect(title(player)).toBeVisible()
  await player.keyboard.press('b')
  await expect(app.page.getByText('Blacked out')).toBeVisible()
  await expect(onShow).toBeHidden()
  await app.page.getByRole('button', { name: 'Show to players' }).click()
  await expect(title(player)).toBeVisible()
  await app.page.getByRole('button', { name: 'Clear' }).click()
  await expect(player.locator('article')).toHaveCount(0)

  await player.close({ runBeforeUnload: true })
  await expect(title(await opened(app, 'Open player window'))).toHaveCount(0)
})

test('the player window has no operations, images or handle on the GM’s window', async ({
  app,
}) => {
  await openCrypt(app)
  const image = await paint(app, { width: 80, height: 80, inside: 'green', outside: 'red' })
  await put(app, { maps: [{ ...CRYPT, image }] })
  const player = await opened(app, 'Open player window')
  const has = await player.evaluate(async (asset) => {
    const works = (attempt: Promise<unknown>) =>
      attempt.then(
        () => true,
        () => false,
      )
    return {
      bridge: 'afterglow' in window,
      opener: window.opener !== null,
      operations: await works(fetch('call', { method: 'POST' })),
      images: await works(Object.assign(new Image(), { src: `campaign-assets/${asset}` }).decode()),
    }
  }, image)
  expect(has).toEqual({ bridge: false, opener: false, operations: false, images: false })
  await player.close()
  expect(app.problems.splice(0).every((problem) => /Content.Security.Policy/i.test(problem))).toBe(
    true,
  )
})
