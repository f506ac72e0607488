import { clamp, partitionPoint, settle } from '../numbers'
import { type Band, BANDS, type HouseRules } from './house-rules'

type DcRow = HouseRules['dcTable'][number]

/** The two rows of the table that decide a figure's DC. Past either end, the last two. */
export function dcSegment(twinkles: number, { dcTable }: HouseRules): [DcRow, DcRow] {
  const settled = settle(twinkles)
  const above = partitionPoint(dcTable, (row) => row.twinkles <= settled)
  const upper = clamp(above, 1, dcTable.length - 1)
  return [dcTable[upper - 1], dcTable[upper]] as [DcRow, DcRow]
}

export function unroundedDc(twinkles: number, rules: HouseRules): number {
  const [lower, upper] = dcSegment(twinkles, rules)
  if (rules.dcSteps) return settle(twinkles) >= upper.twinkles ? upper.dc : lower.dc
  const along = Math.log2(twinkles / lower.twinkles) / Math.log2(upper.twinkles / lower.twinkles)
  return lower.dc + along * (upper.dc - lower.dc)
}

/** `live` says that active magic is, or is part of, what is being looked for. */
export function dcOf(twinkles: number, live: boolean, rules: HouseRules): number {
  const dc = Math.floor(settle(unroundedDc(twinkles, rules)) + 0.5)
  return live ? Math.min(dc, rules.activeDcCap) : dc
}

/** A position in `BANDS`. */
export function bandIndexOf(twinkles: number, { bandStarts }: HouseRules): number {
  const settled = settle(twinkles)
  let index = 0
  while (index < bandStarts.length && settled >= (bandStarts[index] as number)) index++
  return index
}

export function bandOf(twinkles: number, rules: HouseRules): Band {
  return BANDS[bandIndexOf(twinkles, rules)] as Band
}
