import { readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Campaign } from '@shared/campaign/campaign'
import { Refusal } from '@shared/refusal'
import { counted, listed } from '@shared/words'
import { keepBackup, listBackups } from './backups'
import { UNFINISHED_PREFIX } from './durable'
import { type JournalRead, readJournal } from './journal-file'
import { ASSETS, BACKUPS, EXTENSION, JOURNAL, namesIn } from './layout'

export async function checkIsCampaign(folder: string): Promise<void> {
  if ((await namesIn(folder)).includes(JOURNAL) || (await listBackups(folder)).length > 0) return
  throw new Refusal(`There is no campaign in ${folder}. Choose the folder that holds ${JOURNAL}.`)
}

/** Reads all that can be read, and writes nothing. With backups to offer, even nothing will do. */
export async function salvage(folder: string): Promise<JournalRead> {
  const read = await readJournal(join(folder, JOURNAL))
  if (read.intact === 0 && (await listBackups(folder)).length === 0) {
    throw new Refusal(
      `${join(folder, JOURNAL)} is not a campaign, or is damaged beyond repair. Put a copy of it in its place.`,
    )
  }
  if (read.damaged) freeOrphanedMaps(read.ledger.campaign)
  return read
}

/** A map inside one that was lost would make every later change to maps fail its check. */
function freeOrphanedMaps(campaign: Campaign): void {
  const orphans = campaign
    .all('maps')
    .filter(({ parent }) => parent && !campaign.get('maps', parent.map))
  campaign.apply({ put: { maps: orphans.map(({ parent, ...map }) => map) } })
}

export function damageNotice({ ledger: { campaign }, intact }: JournalRead): string {
  const { events, people, maps } = campaign.tables
  const found = [
    counted(events.size, 'event'),
    counted(people.size, 'person', 'people'),
    counted(maps.size, 'map'),
  ]
  return intact === 0
    ? 'The campaign’s file was missing or unreadable. Restore a backup to bring the campaign back.'
    : `Part of the campaign’s file was damaged. Afterglow recovered ${listed(found)}, but some changes may be missing. A backup can bring them back.`
}

/** Sync tools leave the losing side of a conflict beside the journal, under a longer name. */
export async function gatherConflictCopies(folder: string): Promise<string[]> {
  const copies = (await namesIn(folder)).filter(
    (name) => name !== JOURNAL && name.startsWith('campaign') && name.endsWith(EXTENSION),
  )
  for (const name of copies) {
    await keepBackup(folder, 'conflict-copy', await readFile(join(folder, name)))
    await rm(join(folder, name))
  }
  return copies.map(
    (name) =>
      `“${name}” lay beside this campaign, and may hold work from another computer. It is now among the backups, where you can compare it.`,
  )
}

export async function missingImageNotices(folder: string, campaign: Campaign): Promise<string[]> {
  const present = await namesIn(join(folder, ASSETS))
  const lacking = campaign
    .all('maps')
    .filter(({ image, playerImage }) =>
      [image, playerImage].some((asset) => asset && !present.includes(asset)),
    )
  if (lacking.length === 0) return []
  const names = listed(lacking.map(({ name }) => name))
  return [
    `An image is missing for ${names}. Everything on the map is safe. Wait for your sync tool, or give the map its image again.`,
  ]
}

/** Removes what a writer that died left half written. */
export async function sweepUnfinished(folder: string): Promise<void> {
  for (const place of [folder, join(folder, ASSETS), join(folder, BACKUPS)]) {
    for (const name of await namesIn(place)) {
      if (name.startsWith(UNFINISHED_PREFIX)) await rm(join(place, name), { force: true })
    }
  }
}
