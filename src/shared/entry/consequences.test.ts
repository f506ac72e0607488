import { expect, test } from 'vitest'
import { at, commoner, cone, HOUR, mage, wand, worldWith } from '../world/campaigns.fixture'
import { conditionNews, watchConsequences } from './consequences'

function sceneWith(...distances) {
  const bystanders = distances.map((x, index) => commoner(11 + index, `Maid ${index + 1}`, at(x)))
  return worldWith({ people: [mage(10, 'Exarch', at(0)), ...bystanders], events: [cone()] }).at(
    HOUR,
  )
}

test.each([
  [[5, 900], [900, 5], 'Maid 1 no longer has Fear of Magic. Maid 2 now has Fear of Magic.'],
  [[5, 900], [6, 800], undefined],
  [[5, 5, 5, 5], [900, 900, 900, 900], 'That changes the conditions of 4 people.'],
])('bystanders at %j corrected to %j', (before, after, expected) => {
  expect(conditionNews(sceneWith(...before), sceneWith(...after))).toBe(expected)
})

const smash = { kind: 'destroy', at: -10, who: 10, what: 'Wand', of: 100 }

test.each([
  ['deleting the item', { remove: { events: [100] } }, '2 more events are'],
  ['deleting who was given it', { remove: { people: [11] } }, '1 more event is'],
  ['smashing it sooner', { put: { events: [{ ...smash, id: 102, at: -25 }] } }, '1 more event is'],
  ['an edit that flags only itself', { put: { events: [{ ...smash, id: 102, at: -40 }] } }],
  ['deleting who smashed it', { remove: { people: [12] } }],
])('%s tells of the events that it newly flags', (_, patch, expected) => {
  const { campaign } = worldWith({
    people: [mage(10, 'Exarch', at(0)), mage(11, 'Vasha', at(0)), mage(12, 'Tam', at(0))],
    events: [
      wand({ at: -30, who: 10 }),
      { kind: 'give', at: -20, who: 11, what: 'Wand', of: 100 },
      { ...smash, who: 12 },
      { kind: 'end', at: -5, what: 'Flagged all along' },
    ],
  })
  const consequences = watchConsequences(campaign, patch)
  campaign.apply(patch)
  expect(consequences()).toEqual(expected ? [`${expected} now flagged in the timeline.`] : [])
})
