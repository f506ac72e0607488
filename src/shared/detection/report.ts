import type { SummedAura } from '../campaign/scan'
import type { ResolvedScan } from './resolve'

export interface ScanReport {
  die: number
  result: number
  dc: number | null
  present: boolean
  /** Those made out. */
  auras: Pick<SummedAura, 'name' | 'dc' | 'band' | 'live' | 'learned'>[]
}

export function scanReport({ die, sums, perception }: ResolvedScan): ScanReport {
  const auras = sums.auras
    .filter((aura) => aura.madeOut)
    .map(({ name, dc, band, live, learned }) => ({ name, dc, band, live, learned }))
  return { die, result: sums.result, dc: sums.dc, present: perception.present, auras }
}
