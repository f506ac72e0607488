import { Refusal } from '../refusal'
import type { GameEvent } from './event'
import type { Moment } from './fields'

/** Ten times what a hundred daily rites come to in ten years, and a few seconds' replay. */
const MOST_OCCURRENCES = 4_000_000

/** Refuses a moment that recurring events would take too long to be replayed up to. */
export function checkRepeatLoad(
  recurring: Iterable<GameEvent>,
  moment: Moment,
  secondsPerDay: number,
): void {
  let occurrences = 0
  for (const { kind, at, repeat } of recurring) {
    if (!repeat || kind === 'note') continue
    const gap = repeat.rule.kind === 'interval' ? repeat.rule.seconds : secondsPerDay
    occurrences += Math.max(0, Math.min(moment, repeat.until ?? moment) - at) / gap
  }
  if (occurrences > MOST_OCCURRENCES) {
    throw new Refusal(
      `Recurring events would happen over ${MOST_OCCURRENCES.toLocaleString('en')} times by then. ` +
        'Give the frequent ones an end, or choose an earlier time.',
    )
  }
}
