import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { Command, Option } from 'commander'
import { checkImportSize } from '@shared/contract/imports'
import { Refusal } from '@shared/refusal'
import { SHEET_KINDS } from '@shared/sheets/columns'
import { OpenQuestion, type Question, type SheetOptions } from '@shared/sheets/options'
import { explainingFailure } from '../../../store/file-errors'
import { typedPath } from '../../../store/layout'
import { printLines } from '../asking'
import { changeCampaign } from '../campaign-access'

interface Flags {
  as?: SheetOptions['kind']
  column?: SheetOptions['columns']
  decimal?: SheetOptions['decimal']
}

export const importCommand = new Command('import')
  .description(
    'import a sheet, a spell list, house rules, a calendar or a map, told apart by content',
  )
  .argument('<dir>', 'the campaign’s folder')
  .argument('<file>', 'the file to import')
  .addOption(new Option('--as <kind>', 'what a sheet holds').choices(SHEET_KINDS))
  .option('--column <name=header>', 'which header a column has, such as level=Circle', addColumn)
  .addOption(new Option('--decimal <mark>', 'how to read 1,234').choices(['point', 'comma']))
  .action(async (dir: string, file: string, flags: Flags) => {
    const options = { kind: flags.as, columns: flags.column, decimal: flags.decimal }
    const request = { name: basename(file), bytes: await readInput(typedPath(file)), options }
    const { planImport } = await import('../../../imports')
    let summary: string[] = []
    await changeCampaign(dir, async (campaign, addImage) => {
      const { change, image, preview } = await planImport(campaign, request).catch(withAdvice)
      if (image) await addImage(image)
      summary = preview.summary
      return change
    })
    printLines(summary)
  })

function addColumn(text: string, columns: Record<string, string> = {}): Record<string, string> {
  const [, name, header] = /^([^=]+)=(.+)$/.exec(text) ?? []
  if (name && header) return { ...columns, [name]: header }
  throw new Refusal('Give --column a name and a header, such as --column level=Circle.')
}

function readInput(path: string): Promise<Uint8Array> {
  return explainingFailure(`${path} could not be read.`, async () => {
    const found = await stat(path)
    if (found.isDirectory()) throw new Refusal(`${path} is a folder. Name the file to import.`)
    checkImportSize(found.size)
    return readFile(path)
  })
}

function withAdvice(error: unknown): never {
  if (!(error instanceof OpenQuestion)) throw error
  throw new Refusal(`${error.message} Say which with ${flagFor(error.question)}.`)
}

function flagFor(question: Question): string {
  if (question.asks === 'column') return `--column "${question.column}=HEADER"`
  return question.asks === 'kind' ? `--as ${SHEET_KINDS.join('|')}` : '--decimal point|comma'
}
