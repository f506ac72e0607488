import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import type { Campaign } from '../campaign/campaign'
import { resolveScan } from '../detection/resolve'
import { worldOf } from '../world/world'
import { clueAt, cluesAt } from './clues'
import { CONE, HOUR, mystery } from './clues.fixture'
import { cluesLostBetween } from './lost'

function scan(campaign: Campaign, name: string, at: number, die: number) {
  const who = campaign.all('people').find((person) => person.name === name)?.id ?? 0
  return resolveScan(worldOf(campaign), { at, who, die, rounds: 3, modifier: 0, include: {} })
}

const names = (clues: { origin: { name: string } }[]) => clues.map(({ origin }) => origin.name)

describe('clues', () => {
  it('gives each player character’s chance', () => {
    const [clue] = cluesAt(mystery(CONE), 1.5 * HOUR)
    expect(clue?.prospects.map(({ person, dc, chance }) => [person.name, dc, chance])).toEqual([
      ['Ada', 12, 0.85],
      ['Bran', 12, 0.45],
    ])
  })

  it('puts each deadline on the last second at which a real scan makes it out', () => {
    const plans = fc.subarray([
      'Day 1 1:00,absorb,Exarch,Cone,,,,,,7',
      'Day 1 0:20,end,,Cone',
      'Day 1 0:40,absorb,Exarch,Cone,,,,,,2,,,,30m',
    ])
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 9 }), fc.boolean(), plans, (level, lasts, planned) => {
        const cast = `Day 1 0:00,cast,Exarch,Cone,Hill,100,100,${level},9,,,${lasts ? '2h' : ''}`
        const campaign = mystery(cast, ...planned)
        for (const { person, deadline, tenUntil } of cluesAt(campaign, 0)[0]?.prospects ?? []) {
          for (const [die, last] of [
            [20, deadline],
            [10, tenUntil],
          ] as [number, number | undefined][]) {
            const finds = (at: number) =>
              scan(campaign, person.name, at, die).sums.auras.some((aura) => aura.madeOut)
            if (last !== undefined) expect(finds(last)).toBe(true)
            expect(finds((last ?? -1) + 1)).toBe(false)
          }
        }
      }),
      { numRuns: 40 },
    )
  })

  it('ends an item’s endless deadline at a planned destruction', () => {
    const wand = 'Day 1 0:00,item,Exarch,Wand,,,,,,,3x5'
    expect(cluesAt(mystery(wand), 0)[0]?.deadline).toBe(Infinity)
    expect(cluesAt(mystery(wand, 'Day 2 0:00,destroy,,Wand'), 0)[0]?.deadline).toBe(24 * HOUR - 1)
  })

  it('stops following an item that changes hands for ever', () => {
    const wand = 'Day 1 0:00,item,Exarch,Wand,,,,,,,3x5'
    const campaign = mystery(wand, 'Day 1 1:00,give,Exarch,Wand,,,,,,,,,,1d')
    expect(cluesAt(campaign, 0)[0]?.deadline).toBe(Infinity)
  })

  it('leaves out the party’s items, their trails and Detect Magic', () => {
    const campaign = mystery(
      CONE,
      'Day 1 0:00,item,Ada,Ring,,,,,,,3x5',
      'Day 1 0:01,move,Ada,,Hill,160,100',
      'Day 1 0:01,cast,Ada,detect magic,,,,0,5',
    )
    expect(names(cluesAt(campaign, 70))).toEqual(['Cone'])
  })

  it('knows what a recorded scan made out', () => {
    const campaign = mystery(CONE)
    const [{ origin } = { origin: undefined as never }] = cluesAt(campaign, 0)
    campaign.apply({ put: { scans: [{ ...scan(campaign, 'Bran', 60, 1), id: 100 }] } })
    expect(clueAt(campaign, origin, 0)?.foundBy).toBeUndefined()
    campaign.apply({ put: { scans: [{ ...scan(campaign, 'Ada', 90, 12), id: 101 }] } })
    expect(clueAt(campaign, origin, 0)?.foundBy?.id).toBe(101)
    expect(cluesLostBetween(campaign, 100, 24 * HOUR).clues).toMatchObject([{ onMaker: true }])
  })
})

describe('lost clues', () => {
  it('loses a clue in the second after its deadline, and not again', () => {
    const campaign = mystery(CONE)
    const deadline = cluesAt(campaign, 0)[0]?.deadline as number
    expect(names(cluesLostBetween(campaign, 0, deadline).clues)).toEqual([])
    expect(names(cluesLostBetween(campaign, 0, deadline + 1).clues)).toEqual(['Cone'])
    expect(names(cluesLostBetween(campaign, deadline + 1, 48 * HOUR).clues)).toEqual([])
  })

  it('includes what arises and fades on the way, with the party’s own last', () => {
    const campaign = mystery(
      'Day 1 1:00,cast,Ada,Web,,,,2,5',
      'Day 1 2:00,cast,Exarch,Fear,,,,4,9',
      'Day 1 23:59,cast,Exarch,Late,,,,4,9',
    )
    expect(names(cluesLostBetween(campaign, 0, 24 * HOUR).clues)).toEqual(['Fear', 'Web'])
  })

  it('warns of what clings to a caster, from the finding of the cloud until a scan ties it to them', () => {
    const campaign = mystery(
      CONE,
      'Day 1 0:00,item,Exarch,Wand,,,,,,,3x5',
      'Day 1 0:02,move,Exarch,,Hill,900,100',
    )
    const record = (at: number) => {
      const scans = [{ ...scan(campaign, 'Ada', at, 20), id: campaign.nextId() }]
      campaign.apply({ put: { scans } })
    }
    const lost = () => cluesLostBetween(campaign, HOUR, 24 * HOUR).clues
    expect(lost()).toMatchObject([{ onMaker: false }])
    const [{ deadline }] = lost()
    record(100)
    expect(lost()).toMatchObject([{ onMaker: true, aura: { carrier: { name: 'Exarch' } } }])
    // A tenth of the strength is log2(10) half-lives of 45 minutes less.
    expect(deadline - lost()[0].deadline).toBeCloseTo(Math.log2(10) * 45 * 60, -1)
    expect(cluesAt(campaign, HOUR).filter(({ foundBy }) => !foundBy)).toMatchObject([
      { onMaker: true },
    ])
    const [ada, , exarch] = campaign.all('people')
    const place = { ...ada.start, x: 880 }
    campaign.apply({
      put: { events: [{ kind: 'move', id: campaign.nextId(), at: 200, who: ada.id, place }] },
    })
    record(300)
    campaign.apply({ put: { people: [{ ...exarch, name: 'Vor' }] } })
    expect(lost()).toEqual([])
  })

  it('loses a recurring cast with an earlier time, if the last was cleaned up', () => {
    const deadlineOf = (...events: string[]) =>
      cluesLostBetween(mystery(...events), HOUR, 24 * HOUR).clues[0].deadline
    const later = ['Day 1 2:00,absorb,Exarch,Cone,,,,,,45', 'Day 1 2:20,death,Exarch']
    expect(deadlineOf(`${CONE},,,,,2h`, ...later)).toBe(deadlineOf(CONE))
  })

  it('lists a recurring cast once, and counts what it does not list', () => {
    const rites = Array.from({ length: 20 }, (_, n) => `Day 1 1:00,cast,Exarch,R${n},,,,1,9,,,,,1d`)
    const { clues, more } = cluesLostBetween(mystery(...rites), 0, 100 * 24 * HOUR, 5)
    expect([clues.length, more]).toEqual([5, 15])
  })
})
