import type { Unit } from '../campaign/map'
import { describeTally, narrate } from '../detection/narration'
import { type Band, BANDS } from '../rules/house-rules'
import { type CloseUp, closeUpOf } from './close-up'
import {
  cropFor,
  type Finding,
  type Ground,
  type Line,
  type Look,
  type NewHandout,
} from './handout'

export interface SheetAura {
  number: number
  band: Band
  live: boolean
  east: number
  south: number
  text: string
}

/** Lengths are in feet from the scanner. */
export interface Chart {
  range: number
  facing: number | undefined
  unit: Unit
  /** The kept crop's asset. */
  art: string | undefined
  /** Of that crop, where the map is small. */
  closeUp: CloseUp | undefined
  grid: Ground['grid']
}

export interface SheetSection {
  /** Only where a sheet has several sections. */
  heading: { scanner: string; date: string } | undefined
  summary: string
  chart: Chart | undefined
  auras: SheetAura[]
}

/** All that players get of a handout. Every format is made from this and nothing else. */
export interface PlayerSheet {
  title: string
  date: string
  look: Look
  sections: SheetSection[]
  card: { account: string; conditions: { name: string; text: string }[] } | undefined
  note: string | undefined
}

export function sheetOf(handout: NewHandout): PlayerSheet {
  const { findings, picture, card } = handout
  let count = 0
  const sections = findings.map((finding): SheetSection => {
    const { scanner, date, ground, entries, reworded } = finding
    const { range, facing, unit, grid } = ground
    const art = cropFor(ground, picture)
    const shown = entries.filter((entry) => !entry.dropped)
    const marks = shown.map(({ east, south }) => ({ x: east, y: south }))
    const closeUp = art ? closeUpOf(ground, marks) : undefined
    return {
      heading: findings.length > 1 ? { scanner, date } : undefined,
      summary: wording({ text: summaryOf(finding), reworded }),
      chart: picture === 'none' ? undefined : { range, facing, unit, art, closeUp, grid },
      auras: shown.map((entry) => {
        const { band, live, east, south } = entry
        return { number: ++count, band, live, east, south, text: wording(entry) }
      }),
    }
  })
  return {
    title: handout.title.trim() || 'Handout',
    date: handout.date.trim(),
    look: handout.look,
    sections,
    card: card && {
      account: wording(card.account),
      conditions: card.conditions.map((line) => ({ name: line.name, text: wording(line) })),
    },
    note: handout.note?.trim() || undefined,
  }
}

function wording({ text, reworded }: Line): string {
  return reworded?.trim() || text
}

/** It counts only the entries that are left, or it would tell of those that the GM dropped. */
export function summaryOf({ present, tally, entries, ground }: Finding): string {
  const shown = entries.filter((entry) => !entry.dropped)
  const band = BANDS.findLast((name) => shown.some((entry) => entry.band === name))
  const live = shown.filter((entry) => entry.live).length
  if (band) return describeTally({ live, residue: shown.length - live, band })
  const told = { present, tally: entries.length > 0 ? undefined : tally, auras: [] }
  return narrate(told, ground.unit).flat().join(' ')
}
