import { bandOf, dcOf } from './dc'
import type { Band, HouseRules } from './house-rules'
import { costOf, feltEffect, leastMpToFeel, REACHES } from './reach'
import { decayed, halfLifeMinutes, isSpent } from './strength'

export interface Halving {
  minutes: number
  twinkles: number
  dc: number
  band: Band
}

/** A cloud at its start and after each half-life, for as long as it is not spent. */
export function halvingsOf(power: number, rules: HouseRules): Halving[] {
  const halfLife = halfLifeMinutes(power, rules)
  const rows: Halving[] = []
  for (;;) {
    const twinkles = decayed(power, rows.length, 1, rules)
    if (isSpent(twinkles, rules)) return rows
    const [dc, band] = [dcOf(twinkles, false, rules), bandOf(twinkles, rules)]
    rows.push({ minutes: rows.length * halfLife, twinkles, dc, band })
  }
}

export interface ReachRow {
  distance: string
  cost: number
  felt: number
  /** The least MP that feels it with no roll. */
  leastMp: number
  /** What die and skill must come to for anyone else with MP above 0, if they get a roll. */
  needed: number | undefined
}

export function reachesOf(effect: number, rules: HouseRules): ReachRow[] {
  return REACHES.map((distance, reach) => {
    const felt = feltEffect(effect, reach, rules)
    const leastMp = leastMpToFeel(felt)
    const rolls = leastMp === Infinity && felt >= rules.leastEffectToRoll
    const needed = rolls ? rules.senseTarget - felt : undefined
    return { distance, cost: costOf(reach, rules), felt, leastMp, needed }
  })
}
