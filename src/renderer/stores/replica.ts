import { call } from '@renderer/bridge'
import { inSteps } from '@renderer/ui/progress'
import { Campaign } from '@shared/campaign/campaign'
import type { Patch } from '@shared/campaign/patch'
import type { CampaignState } from '@shared/contract'
import { type Entry, Ledger } from '@shared/ledger/ledger'
import { replayTo } from './replay'

export const OPENING = 'Opening the campaign'

/** A campaign that the window has built from a journal which main may yet repair or refuse. */
interface HeadStart {
  campaign: Campaign
  stamp: string
}

let headStart: Promise<HeadStart | undefined> | undefined

/** Main and the window each parse the journal, at the same time. */
export async function openWithHeadStart(folder: string): Promise<void> {
  let isRefused = false
  headStart = readAhead(folder, () => isRefused).catch(() => undefined)
  try {
    await call('campaign-open', { folder })
  } catch (error) {
    isRefused = true
    throw error
  } finally {
    headStart = undefined
  }
}

async function readAhead(folder: string, isRefused: () => boolean): Promise<HeadStart | undefined> {
  const journal = await call('campaign-read-ahead', { folder })
  if (!journal) return undefined
  const ledger = new Ledger()
  const { campaign } = ledger
  let read = 0
  await inSteps(OPENING, () => {
    const line = journal.entries[read++]
    if (line === undefined || isRefused()) return undefined
    ledger.enter(JSON.parse(line) as Entry)
    return read / journal.entries.length
  })
  if (isRefused()) return undefined
  await replayTo(campaign, campaign.now)
  return { campaign, stamp: journal.stamp }
}

/** The campaign that main has open, replayed up to now. */
export async function fetchReplica(): Promise<(CampaignState & { replica: Campaign }) | undefined> {
  const early = await headStart
  const state = await call('campaign-state', { known: early?.stamp })
  if (!state) return undefined
  const replica =
    early && !state.snapshot
      ? early.campaign
      : new Campaign(JSON.parse(state.snapshot ?? '') as Patch)
  await replayTo(replica, replica.now)
  return { ...state, replica }
}
