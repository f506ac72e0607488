import type { Moment } from '@shared/campaign/fields'
import { someOccurrences, type Schedule } from '@shared/campaign/occurrences'
import type { Scan } from '@shared/campaign/scan'
import { clamp, partitionPoint, sum } from '@shared/numbers'
import { eventsPerSlice } from '@shared/scheduler/density'
import type { InjectionKey } from 'vue'
import { type Entry, isEvent, isSameEntry } from '@renderer/events/entries'

export interface Stretch {
  from: Moment
  to: Moment
}

/** The stretch of time that is laid out. */
export interface Sheet extends Stretch {
  secondsPerPixel: number
}

/** Where the sheet begins, in pixels from the chart's left. */
export const slideKey: InjectionKey<() => number> = Symbol('slide')

export interface Source {
  counts: (from: Moment, length: number, slices: number) => number[]
  first: (from: Moment, to: Moment, limit: number) => Entry[]
}

/** Lengths are in pixels. */
export interface Mark extends Entry {
  label: string
  x: number
  row: number
  /** Up to the next mark in its row. */
  room: number
}

export interface Crowd extends Stretch {
  count: number
}

/** The width of the lanes' names, to the left of where time begins. */
export const GUTTER = 104

export const MARK_ROW = 24

const SLICE_PIXELS = 10
const MOST_IN_SLICE = 4
/** A block with more marks than this for each row would leave no label long enough to read. */
const BLOCK = { slices: 50, mostInRow: 6 }
const MARK_PIXELS = { icon: 34, letter: 6.3, widest: 260 }

export function xOf(moment: Moment, { from, to, secondsPerPixel }: Sheet): number {
  return (clamp(moment, from, to) - from) / secondsPerPixel
}

export function overlap(a: Stretch, b: Stretch): boolean {
  return a.from <= b.to && b.from <= a.to
}

export function eventSource(schedule: Schedule): Source {
  return {
    counts: (from, length, slices) => eventsPerSlice(schedule, from, length, slices),
    first: (from, to, limit) =>
      someOccurrences(schedule, from, to, limit).map(({ event, at }) => ({ subject: event, at })),
  }
}

export function scanSource(scans: readonly Scan[]): Source {
  const indexOf = (moment: Moment): number => partitionPoint(scans, ({ at }) => at < moment)
  return {
    counts: (from, length, slices) =>
      Array.from({ length: slices }, (_, slice) => from + slice * length).map(
        (start) => indexOf(start + length) - indexOf(start),
      ),
    first: (from, to, limit) =>
      scans
        .slice(indexOf(from), Math.min(indexOf(to + 1), indexOf(from) + limit))
        .map((subject) => ({ subject, at: subject.at })),
  }
}

/**
 * Entries that have room to be drawn one by one, and the rest as counts. Blocks are fixed in time,
 * so that panning never turns the one into the other.
 */
export function sortOut(
  source: Source,
  sheet: Sheet,
  rows: number,
): { entries: Entry[]; crowds: Crowd[] } {
  const length = Math.ceil(sheet.secondsPerPixel * SLICE_PIXELS)
  const blockLength = length * BLOCK.slices
  const first = Math.floor(sheet.from / blockLength) * blockLength
  const slices = Math.ceil((sheet.to - first) / blockLength) * BLOCK.slices
  const counts = source.counts(first, length, slices)
  const entries: Entry[] = []
  const crowds: Crowd[] = []
  let hasRoom = false
  counts.forEach((count, slice) => {
    if (slice % BLOCK.slices === 0) {
      const block = counts.slice(slice, slice + BLOCK.slices)
      hasRoom = sum(block.filter((one) => one <= MOST_IN_SLICE)) <= rows * BLOCK.mostInRow
    }
    const from = first + slice * length
    const to = from + length - 1
    if (count === 0 || !overlap({ from, to }, sheet)) return
    // A recurring event is counted once in a slice, however often it happens there.
    const some = hasRoom && count <= MOST_IN_SLICE ? source.first(from, to, MOST_IN_SLICE + 1) : []
    if (some.length === count) entries.push(...some)
    else crowds.push({ from, to, count: Math.max(count, some.length) })
  })
  return { entries, crowds }
}

/** Castings rank by their spell level, above the minor events and below a death or a destruction. */
function weightOf({ subject }: Entry): number {
  if (!isEvent(subject)) return 0
  if (subject.kind === 'cast') return 1 + (subject.spellLevel ?? 0)
  return subject.kind === 'death' || subject.kind === 'destroy' ? 100 : 0
}

/** Each takes the first row with room for its label, or else cuts short the lightest, oldest label. */
export function pack(
  entries: Entry[],
  labelOf: (entry: Entry) => string,
  sheet: Sheet,
  mostRows: number,
  chosen?: Entry,
): Mark[] {
  const lasts: Mark[] = []
  const { icon, letter, widest } = MARK_PIXELS
  const endOf = ({ x, label }: Mark): number => x + Math.min(widest, icon + label.length * letter)
  const weigh = (mark: Mark): number => (isSameEntry(mark, chosen) ? Infinity : weightOf(mark))
  const lighter = (a: Mark, b: Mark): Mark => ((weigh(b) - weigh(a) || b.x - a.x) < 0 ? b : a)
  return entries.map((entry) => {
    const x = (entry.at - sheet.from) / sheet.secondsPerPixel
    let row = lasts.findIndex((last) => endOf(last) <= x)
    if (row < 0 && lasts.length < mostRows) row = lasts.length
    if (row < 0) row = lasts.reduce(lighter).row
    const before = lasts[row]
    if (before) before.room = Math.min(widest, x - before.x - 2)
    return (lasts[row] = { ...entry, label: labelOf(entry), x, row, room: widest })
  })
}

/** Makes sure of the selected entry, which a crowd would otherwise swallow. */
export function including(entries: Entry[], chosen: Entry | undefined): Entry[] {
  if (!chosen) return entries
  const index = entries.findIndex((entry) => isSameEntry(entry, chosen))
  return index < 0 ? [...entries, chosen].sort((a, b) => a.at - b.at) : entries.with(index, chosen)
}
