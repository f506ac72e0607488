import { dateReport } from '@shared/calendar/date-report'
import { parseDuration } from '@shared/calendar/duration-text'
import { askingCommand, type AskOptions, campaignAt, printLines } from '../asking'

export const dateCommand = askingCommand('date', 'give a moment’s date, weekday and moons')
  .option('--plus <duration>', 'add a duration, such as 45m, "2d 4h" or "1 week"')
  .action(async (dir: string, options: AskOptions & { plus?: string }) => {
    const [campaign, moment] = await campaignAt(dir, options)
    const plus = options.plus === undefined ? 0 : parseDuration(options.plus, campaign.calendar)
    const report = dateReport(campaign, moment + plus)
    if (options.json) return console.log(JSON.stringify(report))
    const { weekday, text, dayTime, moons } = report
    printLines([
      `${weekday ? `${weekday}, ` : ''}${text} (${dayTime})`,
      ...moons.map(({ moon, name }) => `${moon}: ${name}`),
    ])
  })
