import { Command } from 'commander'
import { PORTABLE_EXTENSION } from '@shared/contract/safekeeping'
import { Refusal } from '@shared/refusal'
import { replaceFile } from '../../../store/durable'
import { explainingFailure } from '../../../store/file-errors'
import { campaignFolder, typedPath } from '../../../store/layout'
import { readCampaign } from '../campaign-access'

export const packCommand = new Command('pack')
  .description('write a campaign and its maps as one portable file')
  .argument('<dir>', 'the campaign’s folder')
  .argument('<file>', `the file to write, such as Harbour.${PORTABLE_EXTENSION}`)
  .action(async (dir: string, file: string) => {
    if (!/\.zip$/i.test(file)) throw new Refusal(`End the file’s name with .${PORTABLE_EXTENSION}.`)
    const { packCampaign } = await import('../../../store/portable')
    const bytes = await packCampaign(await campaignFolder(dir), await readCampaign(dir))
    await explainingFailure(`${file} was not written.`, () => replaceFile(typedPath(file), bytes))
    console.log(`Wrote ${typedPath(file)}`)
  })
