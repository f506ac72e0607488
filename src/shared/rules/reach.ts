import { FEET_PER_UNIT } from '../campaign/map'
import { settle } from '../numbers'
import type { HouseRules } from './house-rules'

/** Borigon's eleven distances, nearest first. A reach is a position in this list. */
export const REACHES = [
  '10 m',
  '100 m',
  '1 km',
  '10 km',
  '100 km',
  '1,000 km',
  '10,000 km',
  'same world',
  'same plane',
  'next plane',
  'any plane',
] as const

export const NEAREST = 0
export const SAME_WORLD = 7
export const SAME_PLANE = 8
export const NEXT_PLANE = 9
export const ANY_PLANE = 10

/** The far edge of each reach that is a distance, in feet. */
export const REACH_LIMITS = Array.from({ length: SAME_WORLD }, (_, reach) =>
  settle(10 ** (reach + 1) * FEET_PER_UNIT.m),
)

/** Allowed for as a ratio, since at 1,000 km a figure in feet has fewer than nine true decimals. */
const NOISE = 1 + 1e-11

export function reachOfDistance(feet: number): number {
  let reach = NEAREST
  while (reach < SAME_WORLD && feet > (REACH_LIMITS[reach] as number) * NOISE) reach++
  return reach
}

export function costOf(reach: number, rules: HouseRules): number {
  return rules.distanceCosts[reach] as number
}

/** How far, in feet, an effect carries at the least cost. */
export function nearestCostEnds(rules: HouseRules): number {
  let reach = NEAREST
  while (reach < SAME_WORLD && costOf(reach + 1, rules) === costOf(NEAREST, rules)) reach++
  return REACH_LIMITS[reach] ?? Infinity
}

export function feltEffect(effect: number, reach: number, rules: HouseRules): number {
  return Math.floor(settle(effect / costOf(reach, rules)))
}

export function spellEffect(spellLevel: number, rules: HouseRules): number {
  if (spellLevel === 0) return rules.cantripEffect
  return Math.floor(settle(spellLevel * rules.effectPerLevel))
}

export function destructionEffect(sparks: number, rules: HouseRules): number {
  return Math.floor(settle(sparks * rules.effectPerSpark))
}

/** The least MP that feels an effect with no roll: −Infinity for everything, Infinity for nobody. */
export function leastMpToFeel(felt: number): number {
  if (felt >= 35) return -Infinity
  if (felt > 25) return -1
  return felt > 15 ? 0 : Infinity
}
