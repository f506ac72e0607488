import { readFile, stat } from 'node:fs/promises'
import { Command } from 'commander'
import { explainingFailure } from '../../../store/file-errors'
import { typedPath } from '../../../store/layout'

export const unpackCommand = new Command('unpack')
  .description('turn a portable file into a new campaign folder')
  .argument('<file>', 'the portable file')
  .argument('[parent]', 'where to make the folder', '.')
  .action(async (file: string, parent: string) => {
    const { checkSize, unpackCampaign } = await import('../../../store/portable')
    const folder = await explainingFailure(`${file} could not be unpacked.`, async () => {
      checkSize((await stat(typedPath(file))).size)
      return unpackCampaign(await readFile(typedPath(file)), typedPath(parent))
    })
    console.log(`Made a campaign in ${folder}`)
  })
