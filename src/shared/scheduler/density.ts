import { nextOccurrence, type Repeat } from '../calendar/repeat'
import type { Moment } from '../campaign/fields'
import type { Schedule } from '../campaign/occurrences'
import { partitionPoint } from '../numbers'

/**
 * How many events happen in each of some equal slices of time. A recurring event counts once in a
 * slice, so that the cost follows the slices and not the occurrences.
 */
export function eventsPerSlice(
  campaign: Schedule,
  from: Moment,
  length: number,
  slices: number,
): number[] {
  const { orderedEvents, recurringEvents, calendar } = campaign
  const edges = Array.from({ length: slices + 1 }, (_, slice) =>
    partitionPoint(orderedEvents, ({ at }) => at < from + slice * length),
  )
  const counts = edges.slice(1).map((edge, slice) => edge - (edges[slice] as number))
  const sliceOf = (moment: Moment): number => Math.floor((moment - from) / length)
  const add = (slice: number, amount: number): void => {
    if (slice in counts) (counts[slice] as number) += amount
  }
  for (const { at, repeat } of recurringEvents) {
    add(sliceOf(at), -1)
    for (let slice = 0; slice < slices; slice++) {
      const next = nextOccurrence(at, repeat as Repeat, from + slice * length, calendar)
      slice = sliceOf(next ?? Infinity)
      add(slice, 1)
    }
  }
  return counts
}
