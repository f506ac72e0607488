import type { Campaign } from '@shared/campaign/campaign'
import type { Change } from '@shared/campaign/patch'
import type { StoredImage } from '@shared/contract'
import { storeImage } from '../../store/assets'
import { explainingFailure } from '../../store/file-errors'
import { campaignFolder } from '../../store/layout'
import { checkIsCampaign, damageNotice, salvage } from '../../store/recovery'
import { Store } from '../../store/store'

/** Takes no lock and writes nothing, so it works while the campaign is open elsewhere. */
export function readCampaign(path: string): Promise<Campaign> {
  return explainingFailure('The campaign could not be read.', async () => {
    const folder = await campaignFolder(path)
    await checkIsCampaign(folder)
    const read = await salvage(folder)
    if (read.damaged) console.error(damageNotice(read))
    return read.ledger.campaign
  })
}

type Build = (
  campaign: Campaign,
  addImage: (bytes: Uint8Array) => Promise<StoredImage>,
) => Change | Promise<Change>

/** Makes one change that has passed its schema, as one undo step. Refused while the campaign is open elsewhere. */
export async function changeCampaign(path: string, build: Build): Promise<void> {
  const store = await Store.open(path)
  // Once the change is saved, failing to tidy up must not be reported as failing to save.
  const warn = (error: unknown): void => console.error(`No backup was made. ${String(error)}`)
  try {
    for (const notice of store.notices) console.error(notice)
    const change = await build(store.campaign, (bytes) => storeImage(store.folder, bytes))
    await store.change(change)
    await store.tidy(warn).catch(warn)
  } finally {
    await store.close().catch(warn)
  }
}
