import type { Id, Moment } from '../campaign/fields'
import { figure } from '../words'

/** In the order of how much they matter at the table. */
export const TOPICS = [
  'clue',
  'reminder',
  'feeling',
  'condition',
  'expiry',
  'lapse',
  'event',
] as const
export type Topic = (typeof TOPICS)[number]

/** Something that came about as time passed. All the times of one thing make one announcement. */
export interface Announcement {
  /** The first time. */
  at: Moment
  /** It began then, and still holds. */
  isOngoing?: boolean
  text: string
  times: number
  /** It came too often to be worth counting to the end. */
  orMore?: boolean
  about: { kind: 'event'; id: Id; at: Moment } | { kind: 'person' | 'party-move' | 'scan'; id: Id }
}

/** The earliest few on one topic. */
export interface Listing {
  items: Announcement[]
  more: number
}

export function earliest<Item extends { at: Moment }>(
  all: Item[],
  limit: number,
  announce: (item: Item) => Announcement,
): Listing {
  const items = all.sort((a, b) => a.at - b.at).slice(0, limit)
  return { items: items.map(announce), more: all.length - items.length }
}

export function sizeOf({ items, more }: Listing): number {
  return items.length + more
}

/** Nothing for what came once. */
export function howOften({ times, orMore }: Announcement): string | undefined {
  return times > 1 ? `${figure(times)} times${orMore ? ' or more' : ''}` : undefined
}
