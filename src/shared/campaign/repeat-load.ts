import { Refusal } from '../refusal'
import type { GameEvent } from './event'
import type { Moment } from './fields'

/** Ten times what a hundred daily rites come to in ten years, and a few seconds' replay. */
const MOST_OCCURRENCES = 4_000_000

/** The seconds between the occurrences that a replay goes through. No calendar rule beats a day. */
export function leastGap({ kind, repeat }: GameEvent, secondsPerDay: number): number {
  if (!repeat || kind === 'note') return Infinity
  return repeat.rule.kind === 'interval' ? repeat.rule.seconds : secondsPerDay
}

/** Whether recurring events can be replayed up to a moment in good time. */
export function isInReach(
  recurring: Iterable<GameEvent>,
  moment: Moment,
  secondsPerDay: number,
): boolean {
  let occurrences = 0
  for (const event of recurring) {
    const span = Math.min(moment, event.repeat?.until ?? moment) - event.at
    occurrences += Math.max(0, span) / leastGap(event, secondsPerDay)
  }
  return occurrences <= MOST_OCCURRENCES
}

export function checkRepeatLoad(...question: Parameters<typeof isInReach>): void {
  if (isInReach(...question)) return
  throw new Refusal(
    `Recurring events would happen over ${MOST_OCCURRENCES.toLocaleString('en')} times by then. ` +
      'Give the frequent ones an end, or choose an earlier time.',
  )
}
