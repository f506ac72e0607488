import type { Campaign } from '../campaign/campaign'
import type { GameEvent } from '../campaign/event'
import type { SummedAura } from '../campaign/scan'
import type { ResolvedScan } from './resolve'
import { originLabel } from '../world/part'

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

/** An origin's key begins with the id of its event, which may since have been deleted. */
export function eventOfSum(campaign: Campaign, { origin }: SummedAura): GameEvent | undefined {
  return campaign.get('events', parseInt(origin))
}

export function labelOfSum(campaign: Campaign, sum: SummedAura): string {
  return originLabel({ name: sum.name, event: eventOfSum(campaign, sum) })
}
