import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { parseTime } from '@shared/calendar/time-text'
import { EVENT_NAMES } from '@shared/campaign/event-words'
import { patchSchema } from '@shared/campaign/patch'
import { isOutdated } from '@shared/detection/resolve'
import { auraReports, personReports } from '@shared/world/reports'
import { worldOf } from '@shared/world/world'
import { scratchFolder } from '../campaigns.fixture'
import { MIGRATIONS } from '../journal/migrations'
import { Store } from './store'

// These files were saved by released versions. They must never be saved again by a later one.
const formats = Array.from({ length: MIGRATIONS.length + 1 }, (_, index) => index + 1)

async function opened(format) {
  const folder = join(scratchFolder(), 'Campaign')
  cpSync(`fixtures/format-${format}`, folder, { recursive: true })
  const store = await Store.open(folder)
  onTestFinished(() => store.close())
  return store
}

test.each(formats)(
  'a campaign in format %i opens, and gives the answers that it gave',
  async (format) => {
    const { campaign, notices } = await opened(format)
    expect(notices).toEqual([])
    expect(campaign.all('scans').filter((scan) => isOutdated(worldOf(campaign), scan))).toEqual([])
    expect(patchSchema.safeParse(campaign.snapshot()).error).toBeUndefined()
    for (const line of readFileSync(`fixtures/format-${format}.answers.jsonl`, 'utf8')
      .trim()
      .split('\n')) {
      const { at, auras, people } = JSON.parse(line)
      const moment = parseTime(at, campaign.calendar)
      expect(auraReports(campaign, moment)).toMatchObject(auras)
      expect(personReports(campaign, moment)).toMatchObject(people)
    }
  },
)

const kindsIn = (campaign) => new Set(campaign.all('events').map(({ kind }) => kind))

test('the newest format’s campaign has every kind of event, and what else it added', async () => {
  const { campaign } = await opened(formats.at(-1))
  expect(kindsIn(campaign)).toEqual(new Set(Object.keys(EVENT_NAMES)))
  const told = campaign.all('scans').flatMap(({ perception }) => perception.auras)
  expect(told.some(({ alsoOn }) => alsoOn)).toBe(true)
})

test('format 1 opens whole, with its undo history', async () => {
  const store = await opened(1)
  const { campaign } = store
  const sizes = Object.fromEntries(
    Object.entries(campaign.tables).map(([name, rows]) => [name, rows.size]),
  )
  expect(sizes).toMatchObject({ maps: 3, people: 13, events: 31, scans: 1, spells: 1, handouts: 2 })
  expect(kindsIn(campaign).size).toBe(13)
  expect(campaign.rules.cloudRadius).toBe(25)
  expect(campaign.clock).toMatchObject({ session: { number: 3 }, tie: { cap: 604_800 } })
  expect(campaign.all('handouts')[0].findings[0].reworded).toBe('Something stirs.')
  await store.step('redo')
  expect(campaign.all('people').map(({ name }) => name)).not.toContain('Soot')
})
