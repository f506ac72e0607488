import { figure } from '@shared/words'
import { type PersonReport, personReports } from '@shared/world/reports'
import { askingCommand, type AskOptions, campaignAt, printLines, tableLines } from '../asking'

function describe({ name, hp, permanent, heads }: PersonReport['conditions'][number]): string {
  return `${heads ? `${heads} × ` : ''}${name} (${hp} HP${permanent ? ', permanent' : ''})`
}

export const peopleCommand = askingCommand('people', 'list everyone’s pool and conditions').action(
  async (dir: string, options: AskOptions) => {
    const people = personReports(...(await campaignAt(dir, options)))
    if (options.json) return console.log(JSON.stringify(people))
    if (people.length === 0) return console.log('There is nobody in this campaign yet.')
    const rows = people.map(({ name, dead, pool, conditions }) => [
      name,
      figure(pool),
      dead ? 'Dead' : conditions.map(describe).join(', '),
    ])
    printLines(tableLines(['Name', 'Pool', 'Conditions'], rows))
  },
)
