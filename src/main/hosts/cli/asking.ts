import { Command } from 'commander'
import { parseTime } from '@shared/calendar/time-text'
import type { Campaign } from '@shared/campaign/campaign'
import type { Moment } from '@shared/campaign/fields'
import { readCampaign } from './campaign-access'

export interface AskOptions {
  at?: string
  json?: boolean
}

/** A command that asks about one moment of a campaign, and changes nothing. */
export function askingCommand(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .argument('<dir>', 'the campaign’s folder')
    .option('--at <time>', 'such as "Day 3 14:05" or "15 March 1492 14:05" (default: now)')
    .option('--json', 'print JSON')
}

export async function campaignAt(dir: string, { at }: AskOptions): Promise<[Campaign, Moment]> {
  const campaign = await readCampaign(dir)
  const { calendar, now } = campaign
  return [campaign, at === undefined ? now : parseTime(at, calendar, now)]
}

/** A name must not be able to move the cursor or recolour the terminal. */
export function printLines(lines: readonly string[]): void {
  console.log(lines.map((line) => line.replace(/\p{Cc}/gu, ' ').trimEnd()).join('\n'))
}

export function tableLines(header: string[], rows: string[][]): string[] {
  const all = [header, ...rows]
  const widths = header.map((_, column) =>
    all.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  )
  return all.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  '))
}
