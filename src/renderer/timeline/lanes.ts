import type { EventKind, GameEvent } from '@shared/campaign/event'
import { scheduleOf } from '@shared/investigation/timeline/filter'
import { computed, type ComputedRef } from 'vue'
import { isEvent, type Subject } from '@renderer/events/entries'
import { eventSource, scanSource, type Source } from './layout'
import type { Shown } from './shown'

const LANES = ['Flagged', 'Magic', 'Notes', 'Movement', 'Other'] as const

const LANE_OF: Record<EventKind, (typeof LANES)[number]> = {
  cast: 'Magic',
  item: 'Magic',
  enchantment: 'Magic',
  creature: 'Magic',
  end: 'Magic',
  destroy: 'Magic',
  move: 'Movement',
  give: 'Movement',
  'magical travel': 'Movement',
  absorb: 'Magic',
  spend: 'Other',
  'buy down': 'Other',
  death: 'Other',
  revival: 'Other',
  note: 'Notes',
}

export interface Lane {
  name: string
  /** It goes above the auras, which are what it explains. */
  leads?: boolean
  source: Source
  holds: (subject: Subject) => boolean
}

/** Only those that hold something. Flagged events have their own, where no crowd can hide them. */
export function useLanes({ campaign, events, scans, flags, wanted }: Shown): ComputedRef<Lane[]> {
  return computed(() => {
    const flagged = flags.value
    const laneOf = (event: GameEvent): string =>
      flagged.size > 0 && flagged.has(event.id) ? 'Flagged' : LANE_OF[event.kind]
    const groups = new Map<string, GameEvent[]>(LANES.map((name) => [name, []]))
    for (const event of events.value) groups.get(laneOf(event))?.push(event)

    const lanes = [...groups]
      .filter(([, group]) => group.length > 0)
      .map(([name, group]): Lane => ({
        name,
        leads: name === 'Flagged' || name === 'Magic',
        source: eventSource(scheduleOf(campaign, group)),
        holds: (subject) => isEvent(subject) && laneOf(subject) === name && wanted.value(subject),
      }))
    const shownScans: Subject[] = scans.value
    if (shownScans.length === 0) return lanes
    const holds = (subject: Subject): boolean => shownScans.includes(subject)
    return [...lanes, { name: 'Scans', source: scanSource(scans.value), holds }]
  })
}
