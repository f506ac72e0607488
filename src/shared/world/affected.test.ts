import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Campaign } from '../campaign/campaign'
import { anyEvent, anyMoment, at, cone, HOUR, MAP, TROUPE, worldWith } from './campaigns.fixture'
import { World } from './world'

const edit = (campaign, table, id, fields) =>
  campaign.apply({ put: { [table]: [{ ...campaign.get(table, id), ...fields }] } })
const odo = (fields) => (campaign) => edit(campaign, 'people', 12, fields)
const field = (fields) => (campaign) => edit(campaign, 'maps', MAP, fields)
const settings = (fields) => (campaign) =>
  campaign.apply({ set: { settings: { ...campaign.settings, ...fields } } })
const put = (table, row) => (campaign) => campaign.apply({ put: { [table]: [row] } })

const IDLE_EDITS = {
  'a person’s name': odo({ name: 'Otto' }),
  'a person’s other words': odo({ alias: 'The cook', note: 'Limps.' }),
  'a person’s skills': odo({ spellcraft: 4, casterLevel: 2 }),
  'a crowd’s size': (campaign) => edit(campaign, 'people', 13, { headCount: 2 }),
  'a map’s name and grid': field({ name: 'Meadow', grid: undefined }),
  'the campaign’s name': settings({ name: 'Other' }),
  'a note': put('events', { id: 50, kind: 'note', at: 0, what: 'Rain' }),
}
const OTHER_EDITS = {
  'a person’s start': odo({ start: at(70) }),
  'a person’s MP': odo({ mp: 3 }),
  'a person’s reaction': odo({ reaction: 'Lust' }),
  'a new person': put('people', { ...TROUPE[2], id: 51 }),
  'a deleted person': (campaign) => campaign.apply({ remove: { people: [11] } }),
  'a map’s scale': field({ scale: 3 }),
  'the seed': settings({ seed: 8 }),
}

test.each(Object.entries({ ...IDLE_EDITS, ...OTHER_EDITS }))(
  'after %s is edited, and after the undo, the answers are those of a fresh opening',
  (_, change) => {
    const story = fc.array(anyEvent, { maxLength: 30, size: 'max' })
    const answers = (world, moment) => {
      const { auras, people } = world.at(moment)
      return { auras, people, flags: new Map(world.flags(10 * HOUR)) }
    }
    fc.assert(
      fc.property(story, anyMoment, (events, moment) => {
        const { campaign } = worldWith({ people: TROUPE, events })
        const world = new World(campaign, 2)
        const before = answers(world, moment)
        const inverse = change(campaign)
        const fresh = new World(new Campaign(campaign.snapshot()))
        expect(answers(world, moment)).toEqual(answers(fresh, moment))
        campaign.apply(inverse)
        expect(answers(world, moment)).toEqual(before)
      }),
      { numRuns: 15 },
    )
  },
)

function longWorld() {
  const events = Array.from({ length: 5000 }, (_, index) => cone({ at: index * HOUR }))
  const world = worldWith({ people: TROUPE, events })
  world.at(5000 * HOUR)
  return world
}

test.each(Object.entries(IDLE_EDITS))('editing %s calls for no long replay', (_, change) => {
  const world = longWorld()
  change(world.campaign)
  expect(world.stepTowards(5000 * HOUR)).toBeUndefined()
})
