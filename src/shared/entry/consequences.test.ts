import { expect, test } from 'vitest'
import { at, commoner, cone, HOUR, mage, worldWith } from '../world/campaigns.fixture'
import { conditionNews } from './consequences'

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
