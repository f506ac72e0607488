import { figure } from '@shared/words'
import { auraReports } from '@shared/world/reports'
import { askingCommand, type AskOptions, campaignAt, printLines, tableLines } from '../asking'

export const aurasCommand = askingCommand('auras', 'list every aura that is not spent').action(
  async (dir: string, options: AskOptions) => {
    const auras = auraReports(...(await campaignAt(dir, options)))
    if (options.json) return console.log(JSON.stringify(auras))
    if (auras.length === 0) return console.log('There are no auras at that time.')
    const rows = auras.map(({ name, kind, carrier, map, unit, x, y, twinkles, dc, band }) => [
      name,
      kind,
      carrier ?? '',
      x === null || y === null ? '' : `${map} (${figure(x)}; ${figure(y)} ${unit})`,
      figure(twinkles),
      figure(dc),
      band,
    ])
    printLines(tableLines(['Aura', 'Kind', 'Carrier', 'Place', 'Twinkles', 'DC', 'Band'], rows))
  },
)
