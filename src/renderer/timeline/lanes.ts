import type { Subject } from '@renderer/events/entries'
import type { EventKind } from '@shared/campaign/event'
import type { Source } from './layout'

export const LANES = ['Flagged', 'Magic', 'Notes', 'Movement', 'Other'] as const

export const LANE_OF: Record<EventKind, (typeof LANES)[number]> = {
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
