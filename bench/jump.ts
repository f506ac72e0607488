import type { GameEvent } from '@shared/campaign/event'
import { blankMap } from '@shared/campaign/map'
import type { Patch } from '@shared/campaign/patch'
import { newPerson } from '@shared/campaign/person'
import type { App } from '../e2e/support/app'
import { inputToPaint } from './stopwatch'
import { type Bench, median, randomFrom, type Result, within } from './suite'

const DAY = 86_400
const DAYS = 3653
const RITES = 100
const PEOPLE = 20
const PARTY = 4
const RUNS = 3

/** A town of 20 people, where one rite in four also has a duration. */
function townWithRites(seed: number): Patch {
  const random = randomFrom(seed)
  const below = (limit: number): number => Math.floor(random() * limit)
  const people = Array.from({ length: PEOPLE }, (_, index) =>
    newPerson(2 + index, `Person ${index + 1}`, {
      type: index < PARTY ? 'pc' : 'npc',
      spellcraft: below(12),
      start: { map: 1, x: below(600), y: below(400) },
    }),
  )
  const events = Array.from({ length: RITES }, (_, index): GameEvent => ({
    id: 2 + PEOPLE + index,
    kind: 'cast',
    at: 1 + below(DAY),
    who: 2 + below(PEOPLE),
    what: `Rite ${index + 1}`,
    spellLevel: 1 + below(9),
    casterLevel: 1 + below(20),
    duration: index % 4 === 0 ? 3600 : undefined,
    repeat: { rule: { kind: 'interval', seconds: DAY } },
  }))
  return { put: { maps: [blankMap(1, 'Town', 600, 400)], people, events } }
}

/** In the real app, from the key press until the window shows the new day and its announcements. */
async function timeJump({ page }: App): Promise<number> {
  await page.getByRole('button', { name: 'Next event', disabled: false }).waitFor()
  await page.getByRole('button', { name: 'Go to…' }).click()
  await page.getByLabel('Duration or time').fill(`${DAYS}d`)
  const { ms } = await inputToPaint(page, () => page.keyboard.press('Enter'), {
    selector: '[aria-label="As time passed"]',
    text: `${DAYS.toLocaleString('en')} times`,
  })
  await page
    .getByRole('region', { name: 'Time', exact: true })
    .getByText(`Day ${DAYS + 1}`)
    .first()
    .waitFor()
  return ms
}

export async function* jump({ workshop, seed }: Bench): AsyncIterable<Result> {
  const times: number[] = []
  for (let run = 0; run < RUNS; run++) {
    await using app = await workshop.startWith(townWithRites(seed))
    times.push(await timeJump(app))
  }
  yield within('Ten-year jump over 100 daily casts', median(times), 1000)
}
