import type { Page } from '@playwright/test'
import { changeCampaign } from '@main/hosts/cli/campaign-access'
import { putChange } from '@shared/campaign/changes'
import type { GameEvent } from '@shared/campaign/event'
import { fill, inspectorOf, palette, press } from '../e2e/support/table'
import { MAP } from './generated-campaign'
import { openInWindow } from './opening'
import { inputToPaint, type Sign, type Timing } from './stopwatch'
import { beside, byTurns, events, median, type Result, type Suite, within } from './suite'
import type { Workshop } from './workshop'

const ROUNDS = 9
const [SMALL, LARGE] = [1000, 100_000]
const WEEK = 7 * 86_400
const heading = (text: string): Sign => ({ selector: 'aside h2', text })

function afterKey(page: Page, key: string, sign: Sign): Promise<Timing> {
  return inputToPaint(page, () => page.keyboard.press(key), sign)
}

/** What comes before an action is left to finish, as it is while the GM's hand moves. */
function pause(page: Page): Promise<void> {
  return page.waitForTimeout(300)
}

async function openPalette(page: Page, line: string): Promise<void> {
  await page.keyboard.press('Escape')
  await page.keyboard.press('ControlOrMeta+K')
  await page.getByRole('dialog').getByRole('combobox').fill(line)
  await pause(page)
}

const ACTIONS: Record<string, (page: Page, round: number) => Promise<Timing>> = {
  async 'Log a cast'(page, round) {
    await openPalette(page, `Mage ${round + 1} cone of cold`)
    return afterKey(page, 'Enter', heading(`Mage ${round + 1} casts Cone of Cold`))
  },
  async 'Resolve a scan'(page) {
    await page.keyboard.press('Escape')
    await page.keyboard.press('D')
    await page.getByLabel('Their d20').fill('15')
    await pause(page)
    return afterKey(page, 'Enter', heading('detects magic'))
  },
  async 'Undo a cast'(page, round) {
    await palette(page, `Mage ${round + 1} fireball`)
    await inspectorOf(page).getByTestId('reading').waitFor()
    await pause(page)
    const text = `Undone: Log “Mage ${round + 1} casts Fireball`
    return afterKey(page, 'ControlOrMeta+Z', { selector: '[role=status]', text })
  },
  /** Only the oldest few events match, so all the others are read first. */
  async Search(page) {
    await openPalette(page, 'x')
    const type = () => page.getByRole('dialog').getByRole('combobox').fill('item wand 10')
    const timing = await inputToPaint(page, type, { selector: '[role=option]', text: 'Wand 10' })
    await page.keyboard.press('Escape')
    await page.getByRole('dialog').waitFor({ state: 'hidden' })
    return timing
  },
}

async function* atTheTable(workshop: Workshop): AsyncIterable<Result> {
  await using small = await workshop.start(SMALL)
  await using large = await workshop.start(LARGE)
  let blocked = 0
  for (const [name, act] of Object.entries(ACTIONS)) {
    const runs = await byTurns(ROUNDS, {
      small: (round) => act(small.page, round),
      large: (round) => act(large.page, round),
    })
    const result = within(`${name} at ${events(LARGE)}`, median(runs.large.map(({ ms }) => ms)), 50)
    yield beside(result, events(SMALL), median(runs.small.map(({ ms }) => ms)), 2)
    blocked = Math.max(blocked, median(runs.large.map((timing) => timing.blocked)))
  }
  yield within('Longest block in or after those', blocked, 100)
}

/** Gives a casting another target, which shows in the inspector's heading. */
async function edit(page: Page, spell: string, round: number): Promise<Timing> {
  await palette(page, spell, `casts ${spell}`)
  await press(page, 'Edit')
  await pause(page)
  const Target = `Mage ${round + 2}`
  return inputToPaint(page, () => fill(page, { Target }), heading(`${spell} on ${Target}`))
}

async function* inThePast(workshop: Workshop): AsyncIterable<Result> {
  const folder = await workshop.campaign(LARGE)
  await changeCampaign(folder, (campaign) => {
    const cast = (what: string, at: number): GameEvent => ({
      ...{ id: campaign.nextId(), kind: 'cast', what, at, spellLevel: 5, casterLevel: 9 },
      ...{ who: campaign.all('people')[0]?.id, place: { map: MAP.id, x: 100, y: 100 } },
    })
    return putChange('Log', 'events', cast('Kindling', -1), cast('Quenching', campaign.now - WEEK))
  })
  await using app = await workshop.start()
  const runs = await byTurns(5, {
    opening: () => openInWindow(app, folder),
    recent: (round) => edit(app.page, 'Quenching', round),
    first: (round) => edit(app.page, 'Kindling', round),
  })
  const ms = (run: keyof typeof runs): number => median(runs[run].map((timing) => timing.ms))
  yield within(`Edit an event a week back, of ${events(LARGE)}`, ms('recent'), 100)
  const name = `Edit the first of ${events(LARGE)}`
  yield beside(within(name, ms('first')), 'opening', ms('opening'), 1)
  const blocked = median(runs.first.map((timing) => timing.blocked))
  yield within(`${name}, longest block without progress`, blocked, 100)
}

export const actions: Suite = async function* ({ workshop }) {
  yield* atTheTable(workshop)
  yield* inThePast(workshop)
}
