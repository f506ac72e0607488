import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { type Backup, BACKUP_NAME, type BackupReason } from '@shared/contract/safekeeping'
import { type Content, ensureFolder, replaceFile } from './durable'
import { BACKUPS, EXTENSION, namesIn } from './layout'

export const HOUR = 3_600_000
const DAY = 24 * HOUR
const ALWAYS_KEPT = 10

/** Newest first. */
export async function listBackups(folder: string): Promise<Backup[]> {
  const backups = (await namesIn(join(folder, BACKUPS))).flatMap((name) => {
    const [, day, hours, minutes, seconds, reason] = BACKUP_NAME.exec(name) ?? []
    const takenAt = Date.parse(`${day}T${hours}:${minutes}:${seconds}Z`)
    return reason && !Number.isNaN(takenAt)
      ? [{ name, takenAt, reason: reason as BackupReason }]
      : []
  })
  return backups.sort((a, b) => b.takenAt - a.takenAt)
}

/** Never replaces another backup. */
export async function keepBackup(
  folder: string,
  reason: BackupReason,
  content: Content,
): Promise<void> {
  const taken = new Set((await listBackups(folder)).map((backup) => backup.takenAt))
  let now = Date.now()
  while (taken.has(now)) now++
  const name = `${new Date(now).toISOString().replaceAll(':', '-')}-${reason}${EXTENSION}`
  await ensureFolder(join(folder, BACKUPS))
  await replaceFile(join(folder, BACKUPS, name), content)
}

export async function thinBackups(folder: string): Promise<void> {
  for (const { name } of surplusBackups(await listBackups(folder), Date.now())) {
    await rm(join(folder, BACKUPS, name), { force: true })
  }
}

/**
 * Of the automatic backups, newest first, all but: the last ten, one a day for two weeks, one a
 * week for three months, and one a month before that.
 */
export function surplusBackups(backups: readonly Backup[], now: number): Backup[] {
  const periods = new Set<string>()
  const automatic = backups.filter(({ reason }) => reason === 'automatic')
  return automatic.filter(({ takenAt }, index) => {
    const age = (now - takenAt) / DAY
    const days = age < 14 ? 1 : age < 91 ? 7 : 30
    const period = `${days} ${Math.floor(takenAt / DAY / days)}`
    const isCovered = periods.has(period)
    periods.add(period)
    return isCovered && index >= ALWAYS_KEPT
  })
}
