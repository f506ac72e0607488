import { Refusal } from '../refusal'
import type { GameEvent } from './event'
import type { Moment } from './fields'

/** Ten times what a hundred daily rites come to in ten years, and a few seconds' replay. */
const MOST_OCCURRENCES = 4_000_000

/** Whether recurring events can be replayed up to a moment in good time. */
export function isInReach(
  recurring: Iterable<GameEvent>,
  moment: Moment,
  secondsPerDay: number,
): boolean {
  let occurrences = 0
  for (const { kind, at, repeat } of recurring) {
    if (!repeat || kind === 'note') continue
    const gap = repeat.rule.kind === 'interval' ? repeat.rule.seconds : secondsPerDay
    occurrences += Math.max(0, Math.min(moment, repeat.until ?? moment) - at) / gap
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
