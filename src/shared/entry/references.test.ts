import { expect, test } from 'vitest'
import { at, cone, mage, MINUTE, worldWith } from '../world/campaigns.fixture'
import { TRIAL_ID } from './logging'
import { referencesFor } from './references'

function labels(events, moment = 0) {
  const people = [mage(10, 'Exarch', at(0)), mage(11, 'Vasha', at(20))]
  const { campaign } = worldWith({ people, events, rules: { clingingShare: 0 } })
  const absorbing = { kind: 'absorb', who: 10, at: moment, id: TRIAL_ID } as const
  return referencesFor(campaign, absorbing).map(({ label }) => label)
}

test('castings of one spell in one second are told apart', () => {
  expect(labels([cone(), cone(), cone({ who: 11 }), cone({ what: 'Fog' })])).toEqual([
    'Cone of Cold #1, Exarch 00:00, cloud (45)',
    'Cone of Cold #2, Exarch 00:00, cloud (45)',
    'Cone of Cold #3, Vasha 00:00, cloud (45)',
    'Fog, cloud (45)',
  ])
})

test('a recurring casting is offered once, as only its strongest cloud can be taken from', () => {
  const rite = cone({ repeat: { rule: { kind: 'interval', seconds: 45 * MINUTE } } })
  expect(labels([rite], 90 * MINUTE)).toEqual(['Cone of Cold, cloud (45)'])
})
