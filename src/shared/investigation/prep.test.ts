import { expect, it } from 'vitest'
import { worldOf } from '../world/world'
import { CONE, HOUR, mystery } from './clues.fixture'
import { ifPartyArrives } from './prep'

it('gives each one’s odds at a place, and moves nobody', () => {
  const campaign = mystery(CONE)
  const map = campaign.all('maps')[0]?.id as number
  const { party, finds } = ifPartyArrives(campaign, { map, x: 100, y: 100 }, 1.5 * HOUR)
  expect(party.map(({ senses }) => senses)).toEqual([0.85, 0.45])
  expect(finds[0]?.odds[0]).toEqual({
    madeOut: 0.85,
    secrets: new Map([
      ['age', 0.6],
      ['spell', 0.35],
    ]),
  })
  expect(ifPartyArrives(campaign, { map, x: 191, y: 100 }, 1.5 * HOUR).finds).toEqual([])
  expect(worldOf(campaign).at(1.5 * HOUR).people[0]?.spot?.x).toBe(150)
})

it('counts on those who are alive by then', () => {
  const campaign = mystery(CONE)
  const place = { map: campaign.all('maps')[0]?.id as number, x: 100, y: 100 }
  const arriving = (moment) =>
    ifPartyArrives(campaign, place, moment).party.map((one) => one.person)
  const [first, second] = arriving(0)
  const death = { id: campaign.nextId(), kind: 'death', at: HOUR, who: first.id } as const
  campaign.apply({ put: { events: [death] } })
  expect([HOUR - 1, HOUR].map(arriving)).toEqual([[first, second], [second]])
})
