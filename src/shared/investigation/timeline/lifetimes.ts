import type { Campaign } from '../../campaign/campaign'
import type { GameEvent } from '../../campaign/event'
import type { Moment } from '../../campaign/fields'
import { someOccurrences, type Schedule } from '../../campaign/occurrences'
import { DIE_SIDES } from '../../rules/check'
import { bandIndexOf } from '../../rules/dc'
import { type Band, BANDS, type HouseRules } from '../../rules/house-rules'
import { isSpent } from '../../rules/strength'
import { standing, strongestFirst } from '../../world/aura'
import { lastMomentWhere } from '../../world/fading'
import { isActive, type Origin, type Part, spentBy, twinklesOf } from '../../world/part'
import { lastChance, playerCharacters } from '../findable'
import { futuresOf, type Phase } from '../futures'
import { sceneIfReachable } from '../horizon'
import { partsOfEach } from '../origins'

/** A time in which an origin's strongest part keeps its band. `to` is the first second after it. */
export interface Stretch {
  from: Moment
  to: Moment
  band: Band
  live: boolean
}

export interface Lifetime {
  origin: Origin
  stretches: Stretch[]
  /** The last second at which any player character could make it out. */
  deadline: Moment | undefined
}

const MOST_LIFETIMES = 80

/**
 * The lifetimes of the `wanted` origins that last into a period, oldest first. `makers` holds the
 * events that make them. Nothing, if too many arise in it to be told apart.
 */
export function lifetimesBetween(
  campaign: Campaign,
  makers: Schedule,
  wanted: (event: GameEvent) => boolean,
  from: Moment,
  to: Moment,
): { lifetimes: Lifetime[]; weaker: number } | undefined {
  const arising = someOccurrences(makers, from + 1, to, MOST_LIFETIMES + 1)
  const scene = arising.length <= MOST_LIFETIMES && sceneIfReachable(campaign, from)
  if (!scene) return undefined

  const living = standing(scene.auras.filter(({ part }) => wanted(part.origin.event)))
  const kept = living.sort(strongestFirst).slice(0, MOST_LIFETIMES - arising.length)
  const origins = kept.map(({ part }) => part.origin).sort((a, b) => a.at - b.at)
  const phases = partsOfEach(scene.state, origins).map((parts) => ({ from, parts }))
  for (const occurrence of arising) {
    const state = sceneIfReachable(campaign, occurrence.at)?.state
    const [parts = []] = state ? partsOfEach(state, [occurrence]) : []
    if (parts.length > 0) phases.push({ from: occurrence.at, parts })
  }

  const starts = phases.map((phase) => ({ ...phase, origin: (phase.parts[0] as Part).origin }))
  const party = playerCharacters(campaign)
  const lifetimes = futuresOf(campaign, starts).map((future, index): Lifetime => {
    const deadlines = party.flatMap((one) => lastChance(campaign, future, one, DIE_SIDES) ?? [])
    return {
      origin: starts[index]?.origin as Origin,
      stretches: future.flatMap((phase, step) =>
        stretchesOf(phase, future[step + 1]?.from ?? Infinity, campaign.rules),
      ),
      deadline: deadlines.length > 0 ? Math.max(...deadlines) : undefined,
    }
  })
  return { lifetimes, weaker: living.length - kept.length }
}

function stretchesOf({ from, parts }: Phase, end: Moment, rules: HouseRules): Stretch[] {
  const highest = (of: (part: Part) => number): number =>
    parts.reduce((most, part) => Math.max(most, of(part)), -Infinity)
  const bandAt = (moment: Moment): number => {
    const twinkles = highest((part) => twinklesOf(part, moment, rules))
    return isSpent(twinkles, rules) ? -1 : bandIndexOf(twinkles, rules)
  }
  const liveUntil = highest((part) => part.decaysFrom)
  const spent = highest((part) => spentBy(part, rules))
  const stretches: Stretch[] = []
  for (let at = from, band; at < end && (band = bandAt(at)) >= 0;) {
    const live = parts.some((part) => isActive(part, at))
    const kept = band
    const fades = lastMomentWhere((moment) => bandAt(moment) === kept, at, spent) + 1
    const to = Math.min(end, live ? liveUntil : fades)
    stretches.push({ from: at, to, band: BANDS[band] as Band, live })
    at = to
  }
  return stretches
}
