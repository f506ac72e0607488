import type { Moment } from '../campaign/fields'
import { dcOf } from '../rules/dc'
import type { HouseRules } from '../rules/house-rules'
import { isSpent } from '../rules/strength'
import { isActive, type Part, spentBy, twinklesOf } from './part'

/**
 * The last second, from `from` on, at which a part left alone is unspent and has a DC of at most
 * `dc`. Infinity for active magic with no end; nothing if it is already out of reach.
 */
export function lastMomentWithin(
  part: Part,
  dc: number,
  from: Moment,
  rules: HouseRules,
): Moment | undefined {
  const holds = (moment: Moment): boolean => {
    const twinkles = twinklesOf(part, moment, rules)
    return !isSpent(twinkles, rules) && dcOf(twinkles, isActive(part, moment), rules) <= dc
  }
  if (!holds(from)) return undefined
  return lastMomentWhere(holds, from, spentBy(part, rules))
}

/** For something that holds at `from`, fails at `failsAt` and changes only once in between. */
export function lastMomentWhere(
  holds: (moment: Moment) => boolean,
  from: Moment,
  failsAt: Moment,
): Moment {
  if (failsAt === Infinity) return Infinity
  let fails = failsAt
  let last = from
  while (fails - last > 1) {
    const middle = Math.floor((last + fails) / 2)
    if (holds(middle)) last = middle
    else fails = middle
  }
  return last
}
