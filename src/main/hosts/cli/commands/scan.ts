import { personNamed } from '@shared/campaign/person'
import { scanRequestSchema } from '@shared/campaign/scan'
import { narrate } from '@shared/detection/narration'
import { type ScanReport, scanReport } from '@shared/detection/report'
import { resolveScan } from '@shared/detection/resolve'
import { handoutOfScans } from '@shared/handouts/from-scans'
import { accept, Refusal } from '@shared/refusal'
import { DIE_SIDES } from '@shared/rules/check'
import { rollDie } from '@shared/rules/dice'
import { figure } from '@shared/words'
import { worldOf } from '@shared/world/world'
import { askingCommand, type AskOptions, campaignAt, printLines, tableLines } from '../asking'
import { writeHandout } from '../handout-file'

interface ScanOptions extends AskOptions {
  who: string
  roll?: string
  out?: string
}

export const scanCommand = askingCommand('scan', 'try a Detect Magic all round, recording nothing')
  .requiredOption('--who <name>', 'who casts it')
  .option('--roll <n>', 'the d20, from 1 to 20 (default: rolled)')
  .option('--out <file>', 'write the player’s handout, as FILE.html or FILE.md')
  .action(async (dir: string, options: ScanOptions) => {
    const [campaign, at] = await campaignAt(dir, options)
    const scanner = personNamed(campaign.all('people'), options.who)
    if (!scanner) {
      throw new Refusal(`Nobody is called “${options.who}”. “afterglow people” lists the names.`)
    }
    const die = options.roll === undefined ? rollDie(DIE_SIDES) : Number(options.roll)
    const request = { at, who: scanner.id, rounds: 3, die, modifier: 0, include: {} }
    const scan = resolveScan(worldOf(campaign), accept(scanRequestSchema, request))
    if (options.out !== undefined) await writeHandout(options.out, handoutOfScans(campaign, [scan]))

    const report = scanReport(scan)
    if (options.json) return console.log(JSON.stringify(report))
    const unit = campaign.get('maps', scan.place.map)?.unit ?? 'ft'
    printLines([...sumLines(report), '', 'Read aloud:', ...narrate(scan.perception, unit).flat()])
  })

function sumLines({ die, result, dc, auras }: ScanReport): string[] {
  const against = dc === null ? 'with no magic in range' : `against DC ${figure(dc)}`
  const heading = `Rolled ${die}, for a result of ${result} ${against}.`
  if (auras.length === 0) return [heading]
  const rows = auras.map((aura) => [
    aura.name,
    figure(aura.dc),
    aura.band,
    aura.live ? 'live' : 'residue',
    aura.learned.join(', '),
  ])
  return [heading, '', ...tableLines(['Made out', 'DC', 'Band', 'Kind', 'Learned'], rows)]
}
