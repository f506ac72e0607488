import { Command } from 'commander'
import { createCampaign } from '../../../store/create'
import { explainingFailure } from '../../../store/file-errors'
import { typedPath } from '../../../store/layout'

export const newCommand = new Command('new')
  .description('make a campaign in a folder')
  .argument('<dir>', 'the campaign’s folder, made if need be')
  .option('--sample', 'fill it with the sample mystery')
  .action(async (dir: string, options: { sample?: boolean }) => {
    const folder = typedPath(dir)
    await explainingFailure('The campaign could not be made.', () =>
      createCampaign(folder, options),
    )
    console.log(`Made a campaign in ${folder}`)
  })
