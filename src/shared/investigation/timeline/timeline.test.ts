import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Calendar } from '../../calendar/calendar'
import { defaultCalendar } from '../../calendar/presets'
import type { Campaign } from '../../campaign/campaign'
import { blankMap } from '../../campaign/map'
import { occurrencesBetween } from '../../campaign/occurrences'
import { readingOf, standing } from '../../world/aura'
import { worldOf } from '../../world/world'
import { CONE, HOUR, mystery } from '../clues.fixture'
import { makesOrigin } from '../origins'
import { afflictionsBetween } from './afflictions'
import { eventFilter, type Filter, scheduleOf } from './filter'
import { lifetimesBetween } from './lifetimes'
import { retime } from './retime'
import { ticksBetween } from './ticks'

const DAY = 24 * HOUR

function lifetimes(campaign: Campaign, from: number, to: number) {
  const makers = scheduleOf(campaign, campaign.orderedEvents.filter(makesOrigin))
  return lifetimesBetween(campaign, makers, () => true, from, to)?.lifetimes
}

describe('aura lifetimes', () => {
  it('shows at every moment the band that the world has', () => {
    const campaign = mystery(
      'Day 1 0:10,cast,Exarch,Cone,Hill,100,100,5,9,,,1h',
      'Day 1 0:20,item,Exarch,Wand,,,,,,,3x5',
      'Day 1 0:30,move,Exarch,,Hill,110,100',
      'Day 1 1:30,absorb,Exarch,Cone,,,,,,25',
      'Day 1 2:00,destroy,,Wand',
    )
    const drawn = lifetimes(campaign, 0, DAY) ?? []
    const edges = drawn.flatMap(({ stretches }) => stretches.flatMap(({ to }) => [to - 1, to]))
    fc.assert(
      fc.property(fc.oneof(fc.nat(DAY), fc.constantFrom(...edges)), (at) => {
        const shown = drawn.flatMap(({ origin, stretches }) =>
          stretches.filter((s) => s.from <= at && at < s.to).map((s) => [origin.at, s.band]),
        )
        const real = standing(worldOf(campaign).at(at).auras).map((aura) => [
          aura.part.origin.at,
          readingOf([aura], campaign.rules).band,
        ])
        expect(shown.sort()).toEqual(real.sort())
      }),
    )
  })

  it('gives up where too many arise to be told apart', () => {
    expect(lifetimes(mystery(`${CONE},,,,,1m`), 0, DAY)).toBeUndefined()
  })
})

it('lengthens a renewed condition, and ends a permanent one when it is bought down', () => {
  const campaign = mystery(
    'Day 1 0:00,cast,Exarch,Spark,Hill,150,100,1,9',
    'Day 3 0:00,cast,Exarch,Spark,Hill,150,100,1,9',
    'Day 20 0:00,cast,Exarch,Spark,Hill,150,100,1,9',
    'Day 2 0:00,magical travel,Bran',
    'Day 9 0:00,buy down,Bran,,,,,,,10',
  )
  const days = afflictionsBetween(campaign, -1, 30 * DAY)
    ?.filter(({ presence }) => presence.person.name === 'Bran')
    .map(({ from, to }) => [from / DAY, to / DAY])
  expect(days).toEqual([
    [0, 6],
    [1, 8],
    [19, 23],
  ])
})

it('filters by where people and items were, taking in the maps within', () => {
  const campaign = mystery(
    'Day 1 0:00,item,Exarch,Wand,,,,,,,3x5',
    'Day 1 1:00,move,Exarch,,Crypt,5,5',
    'Day 1 2:00,cast,Exarch,Web,,,,2,9,,,,Ada',
    'Day 1 3:00,destroy,,Wand',
  )
  const [hill, crypt] = ['Hill', 'Crypt'].map(
    (name) => campaign.all('maps').find((map) => map.name === name)?.id as number,
  ) as [number, number]
  const kinds = (filter: Filter) =>
    campaign.orderedEvents.filter(eventFilter(campaign, filter)).map(({ kind }) => kind)
  expect(kinds({ map: hill })).toEqual(['item'])
  expect(kinds({ map: crypt })).toEqual(['move', 'cast', 'destroy'])
  expect(kinds({ map: crypt, text: 'wand' })).toEqual(['destroy'])
  expect(kinds({ person: campaign.all('people')[0]?.id })).toEqual(['cast'])
  const parent = { map: hill, x: 0, y: 0 }
  campaign.apply({ put: { maps: [{ ...blankMap(crypt, 'Crypt'), parent }] } })
  expect(kinds({ map: hill })).toHaveLength(4)
})

it('re-times one occurrence and leaves the rest of its series', () => {
  const campaign = mystery(`${CONE},,,,,1d`)
  const all = () => [...occurrencesBetween(campaign, 0, 2 * DAY)]
  campaign.apply(retime(campaign, all()[1] as never, DAY + HOUR).change.patch)
  expect(all().map(({ at }) => at)).toEqual([0, DAY + HOUR, 2 * DAY])
})

describe('ticks', () => {
  const dated = new Calendar({ ...defaultCalendar, shows: 'dates' })

  it('fall on round times', () => {
    const labels = (from: number, to: number, gap: number) =>
      ticksBetween(from, to, gap, new Calendar({ ...defaultCalendar, shows: 'day-numbers' })).map(
        ({ label }) => label,
      )
    expect(labels(6, 18, 4)).toEqual(['00:00:06', '00:00:12', '00:00:18'])
    expect(labels(20 * HOUR, 28 * HOUR, 2.5 * HOUR)).toEqual(['21:00', 'Day 2', '03:00'])
    expect(labels(0, 20 * DAY, 7 * DAY)).toEqual(['Day 10', 'Day 20'])
  })

  it('are neither crowded nor missing, at any zoom and any date', () => {
    fc.assert(
      fc.property(fc.integer({ min: -1e12, max: 1e12 }), fc.nat(200), (from, zoom) => {
        const gap = 4 * 1.12 ** zoom
        const ticks = ticksBetween(from, Math.ceil(from + 10 * gap), gap, dated)
        expect(ticks.length).toBeGreaterThanOrEqual(3)
        const gaps = ticks.slice(1).map(({ at }, index) => at - (ticks[index]?.at as number))
        expect(Math.min(...gaps)).toBeGreaterThanOrEqual(gap * 0.69)
      }),
      { numRuns: 400 },
    )
  })
})
