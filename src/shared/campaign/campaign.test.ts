import { expect, test } from 'vitest'
import { Campaign } from './campaign'
import { checkIntegrity } from './integrity'
import { blankMap } from './map'
import { newPerson } from './person'

test('a deleted record’s id is not given again after a reload', () => {
  const campaign = new Campaign({ put: { people: [newPerson(7, 'Odo')] } })
  campaign.apply({ remove: { people: [7] } })
  expect(new Campaign(campaign.snapshot()).nextId()).toBe(8)
})

test('two people cannot share a name, in any letter case', () => {
  const campaign = new Campaign({ put: { people: [newPerson(1, 'Odo')] } })
  expect(() => checkIntegrity(campaign, { put: { people: [newPerson(2, 'ODO')] } })).toThrow(
    /already called “ODO”/,
  )
})

test('a map cannot lie inside itself', () => {
  const inside = (id, outer) => ({
    ...blankMap(id, `Map ${id}`),
    parent: { map: outer, x: 0, y: 0 },
  })
  const patch = { put: { maps: [inside(1, 2), inside(2, 1)] } }
  expect(() => checkIntegrity(new Campaign(), patch)).toThrow(/inside itself/)
})
