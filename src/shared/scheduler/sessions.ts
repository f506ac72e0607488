import type { Campaign } from '../campaign/campaign'
import { FURTHEST_MOMENT, type Moment } from '../campaign/fields'
import type { Change } from '../campaign/patch'
import { Refusal } from '../refusal'
import type { Clock } from './clock'
import { clockChange } from './steps'

const REAL_HOUR = 3_600_000

export function isInSession({ session }: Clock): boolean {
  return session !== undefined && !session.end
}

export function nextSessionNumber({ session }: Clock): number {
  return (session?.number ?? 0) + 1
}

/** Where the last game session stopped, or failing that where play began. */
export function lastTime({ session, now }: Clock): Moment {
  return Math.min(now, session?.end?.at ?? session?.since ?? 0)
}

export function startSession(campaign: Campaign): Change {
  const { clock, now } = campaign
  if (isInSession(clock)) throw new Refusal('A game session is already under way.')
  const session = { number: nextSessionNumber(clock), since: clock.session?.end?.at ?? now }
  return clockChange(`Start session ${session.number}`, campaign, { session })
}

export function endSession(campaign: Campaign, realNow: number): Change {
  const { session, now } = campaign.clock
  if (!session || session.end) throw new Refusal('No game session is under way. Start one first.')
  const end = { at: now, realAt: realNow }
  return clockChange(`End session ${session.number}`, campaign, { session: { ...session, end } })
}

export interface CatchUp {
  to: Moment
  realHours: number
  isCapped: boolean
}

/**
 * Where real time has carried the game since the last session, if that is ahead of now. It is a
 * place to reach and not an amount to add, so applying it twice changes nothing.
 */
export function catchUpDue({ session, tie, now }: Clock, realNow: number): CatchUp | undefined {
  if (!tie || !session?.end) return undefined
  const realHours = Math.floor((realNow - session.end.realAt) / REAL_HOUR)
  const earned = Math.floor((realHours * tie.perRealDay) / 24)
  const allowed = Math.min(earned, tie.cap ?? earned)
  const to = Math.min(session.end.at + allowed, FURTHEST_MOMENT)
  return allowed > 0 && to > now ? { to, realHours, isCapped: allowed < earned } : undefined
}
