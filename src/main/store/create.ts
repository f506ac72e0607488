import { randomInt } from 'node:crypto'
import { basename, join } from 'node:path'
import { Campaign } from '@shared/campaign/campaign'
import { patchSchema } from '@shared/campaign/patch'
import { Ledger } from '@shared/ledger/ledger'
import { accept, Refusal } from '@shared/refusal'
import { encodeJournal } from '../journal/format'
import { storeImage } from './assets'
import { ensureFolder, replaceFile } from './durable'
import { JOURNAL, namesIn } from './layout'

export async function createCampaign(
  folder: string,
  { name, sample }: { name?: string; sample?: boolean },
): Promise<void> {
  await prepareFolder(folder)
  const campaign = new Campaign()
  const seed = randomInt(2 ** 31)
  campaign.apply({ set: { settings: { ...campaign.settings, name: basename(folder), seed } } })
  if (sample) {
    const { sampleCampaign } = await import('../sample')
    campaign.apply(accept(patchSchema, await sampleCampaign((bytes) => storeImage(folder, bytes))))
  }
  if (name) campaign.apply({ set: { settings: { ...campaign.settings, name } } })
  await writeFirstJournal(folder, campaign)
}

async function prepareFolder(folder: string): Promise<void> {
  if ((await namesIn(folder)).includes(JOURNAL)) {
    throw new Refusal(`${folder} already holds a campaign. Choose another folder.`)
  }
  await ensureFolder(folder)
}

export function writeFirstJournal(folder: string, campaign: Campaign): Promise<void> {
  return replaceFile(join(folder, JOURNAL), encodeJournal(new Ledger(campaign).baseEntries()))
}
