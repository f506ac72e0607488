import type { Campaign } from '../campaign/campaign'
import { putChange } from '../campaign/changes'
import type { EventOf } from '../campaign/event'
import type { Change } from '../campaign/patch'
import type { Moment } from '../campaign/fields'
import type { Person } from '../campaign/person'
import { settle, sum } from '../numbers'
import { spellcraftChance, spellcraftSucceeds } from '../rules/check'
import { dcOf } from '../rules/dc'
import type { HouseRules } from '../rules/house-rules'
import { isSpent } from '../rules/strength'
import { figure } from '../words'
import { type Part, twinklesOf } from './part'
import type { Scene } from './scene'

/** Whether residue of this strength is faint enough to stop at. */
export type Goal = (twinkles: number) => boolean

export interface Attempt {
  at: Moment
  die: number
  dc: number
  /** In twinkles; 0 for a failure. */
  taken: number
  left: number
}

export interface AbsorbingForecast {
  /** If every roll succeeds. */
  fewestRounds: number
  expectedRounds: number
}

/** An hour of rounds, past which nobody keeps trying. */
const MOST_ATTEMPTS = 600

export function belowTwinkles(limit: number): Goal {
  return (twinkles) => settle(twinkles) < limit
}

export function harderThan(dc: number, rules: HouseRules): Goal {
  return (twinkles) => dcOf(twinkles, false, rules) > dc
}

/** One attempt a round from the scene's moment, until the goal is met or the dice run out. */
export function attemptAbsorbing(
  { moment, rules, state }: Scene,
  part: Part,
  { spellcraft, casterLevel = 1 }: Person,
  goal: Goal,
  nextDie: (dc: number) => number | undefined,
): { attempts: Attempt[]; reached: boolean } {
  const attempts: Attempt[] = []
  const isDone = (twinkles: number): boolean => isSpent(twinkles, rules) || goal(twinkles)
  let share = 1
  for (let at = moment; attempts.length < MOST_ATTEMPTS; at += state.stage.seconds.round) {
    const there = twinklesOf(part, at, rules) * share
    if (isDone(there)) return { attempts, reached: true }
    const dc = dcOf(there, false, rules)
    const die = nextDie(dc)
    if (die === undefined) break
    const most = casterLevel * rules.absorbPerCasterLevel
    const taken = spellcraftSucceeds(die, spellcraft, dc) ? Math.min(there, most) : 0
    share *= 1 - taken / there
    attempts.push({ at, die, dc, taken, left: there - taken })
    if (isDone(there - taken)) return { attempts, reached: true }
  }
  return { attempts, reached: false }
}

/** Nothing, if even natural 20s would not reach the goal within `MOST_ATTEMPTS`. */
export function forecastAbsorbing(
  scene: Scene,
  part: Part,
  absorber: Person,
  goal: Goal,
): AbsorbingForecast | undefined {
  const { attempts, reached } = attemptAbsorbing(scene, part, absorber, goal, () => 20)
  if (!reached) return undefined
  // A round in which even a 20 fails is a round of waiting for decay, and costs just that round.
  const waits = attempts.map(({ dc }) => 1 / (spellcraftChance(absorber.spellcraft, dc) || 1))
  return {
    fewestRounds: attempts.length,
    expectedRounds: Math.round(sum(waits)),
  }
}

/** An event for each attempt that took something, as one undo step. */
export function absorbingChange(
  campaign: Campaign,
  event: EventOf<'absorb'>,
  attempts: Attempt[],
): Change {
  const events = attempts
    .filter(({ taken }) => taken > 0)
    .map(({ at, die, dc, taken }) => ({
      ...event,
      id: campaign.nextId(),
      at,
      amount: taken,
      note: `Rolled ${die} against DC ${figure(dc)}.`,
      repeat: undefined,
    }))
  return putChange(`Absorb ${event.what}`, 'events', ...events)
}
