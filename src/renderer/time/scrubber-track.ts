import { useCampaignStore, useCampaign } from '@renderer/stores/campaign'
import { useViewStore } from '@renderer/stores/view'
import { formatClock, shortDate } from '@shared/calendar/time-text'
import type { Moment } from '@shared/campaign/fields'
import { type Occurrence, occurrencesBetween } from '@shared/campaign/occurrences'
import { eventsPerSlice } from '@shared/scheduler/density'
import { computed, type ComputedRef, type Ref, shallowRef, watch } from 'vue'
import type { Span } from './spans'

const SLICES = 480
const MOST_CANDIDATES = 200

interface Track {
  from: Readonly<Ref<Moment>>
  ticks: ComputedRef<{ at: Moment; label: string }[]>
  /** An SVG path, in a box 1 wide and 1 high. */
  marks: ComputedRef<string>
  /** What the pointer means at a share of the width: now or an event within `reach`, or the grain. */
  pick: (share: number, reach: number) => { at: Moment; occurrence?: Occurrence }
}

/** The stretch of time under the scrubber, which moves only when the moment in view leaves it. */
export function useTrack(span: Readonly<Ref<Span>>): Track {
  const store = useCampaignStore()
  const campaign = useCampaign()
  const view = useViewStore()
  const from = shallowRef(0)
  const length = computed(() => span.value.length)

  function frame(): void {
    const { tick } = span.value
    from.value = Math.round((view.moment - length.value / 4) / tick) * tick
  }
  watch(length, frame, { immediate: true })
  watch([() => view.moment, () => view.looking], ([moment, looking]) => {
    const share = (moment - from.value) / length.value
    const [least, most] = looking === undefined ? [0.1, 0.6] : [0, 1]
    if (share < least || share > most) frame()
  })

  const ticks = computed(() => {
    const { calendar } = campaign.value
    const { tick } = span.value
    return Array.from({ length: Math.ceil(length.value / tick) - 1 }, (_, index) => {
      const at = from.value + (index + 1) * tick
      return { at, label: (calendar.startOfDay(at) === at ? shortDate : formatClock)(at, calendar) }
    })
  })

  const replica = campaign.value
  const marks = computed(() => {
    void [store.changedAt.events, store.changedAt.calendar]
    const slice = Math.ceil(length.value / SLICES)
    const counts = eventsPerSlice(replica, from.value, slice, Math.floor(length.value / slice) + 1)
    const bar = (count: number, index: number): string =>
      `M${(index * slice) / length.value} 1v-${Math.min(1, 0.55 + Math.log2(count) / 10)}`
    return counts.map((count, index) => (count > 0 ? bar(count, index) : '')).join('')
  })

  const pick: Track['pick'] = (share, reach) => {
    const exact = from.value + share * length.value
    const near = reach * length.value
    if (Math.abs(replica.now - exact) <= near) return { at: replica.now }
    const earliest = Math.max(from.value, Math.ceil(exact - near))
    const latest = Math.min(from.value + length.value, exact + near)
    let nearest: Occurrence | undefined
    let seen = 0
    for (const next of occurrencesBetween(replica, earliest, latest)) {
      if (!nearest || Math.abs(next.at - exact) < Math.abs(nearest.at - exact)) nearest = next
      if (++seen === MOST_CANDIDATES) break
    }
    if (nearest && seen < MOST_CANDIDATES) return { at: nearest.at, occurrence: nearest }
    const { grain } = span.value
    return { at: from.value + Math.round((exact - from.value) / grain) * grain }
  }

  return { from, ticks, marks, pick }
}
