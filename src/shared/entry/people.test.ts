import { expect, test } from 'vitest'
import { newPerson } from '../campaign/person'
import { worldWith } from '../world/campaigns.fixture'
import { likeliestType } from './people'

test.each([
  [[], 'pc'],
  [['pc', 'pc', 'pc'], 'pc'],
  [['pc', 'pc', 'pc', 'pc'], 'npc'],
  [['pc', 'npc'], 'npc'],
  [['npc', 'npc', 'pc'], 'pc'],
])('after %j comes a %s', (types, expected) => {
  const people = types.map((type, index) => newPerson(10 + index, `P${index}`, { type }))
  expect(likeliestType(worldWith({ people }).campaign)).toBe(expected)
})
