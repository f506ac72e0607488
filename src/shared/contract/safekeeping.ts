import { z } from 'zod'
import { bytesSchema } from './assets'
import { takes } from './operation'
import { LONGEST_PROBLEM } from './wire'

const BACKUP_REASONS = [
  'automatic',
  'before-restore',
  'before-upgrade',
  'damaged',
  'this-computer',
  'conflict-copy',
] as const
export type BackupReason = (typeof BACKUP_REASONS)[number]

/** The time in UTC, then the reason. */
export const BACKUP_NAME = new RegExp(
  String.raw`^(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d\.\d{3})Z-(${BACKUP_REASONS.join('|')})\.afterglow$`,
)

export interface Backup {
  name: string
  /** In milliseconds since 1970. */
  takenAt: number
  reason: BackupReason
}

/** How a backup differs from the campaign as it is, each as phrases such as "3 events". */
export interface BackupPreview {
  bringsBack: string[]
  reverts: string[]
  removes: string[]
  /** Only part of the backup could be read. */
  partial: boolean
}

export const PORTABLE_EXTENSION = 'afterglow.zip'
/** `bytes` holds for the file and for all that it unpacks to. */
export const PORTABLE_LIMITS = { bytes: 500e6, files: 10_000 }
export const PORTABLE_TOO_LARGE = `A portable file can hold up to ${PORTABLE_LIMITS.bytes / 1e6} MB. Copy the campaign’s folder instead.`

const backupName = z.string().regex(BACKUP_NAME, 'Choose a backup from the list.')

export const safekeepingOperations = {
  'backup-list': takes(z.strictObject({})).gives<Backup[]>(),
  'backup-preview': takes(z.strictObject({ name: backupName })).gives<BackupPreview>(),
  /** One undo step. With `missingOnly`, nothing that the campaign has now is touched. */
  'backup-restore': takes(z.strictObject({ name: backupName, missingOnly: z.boolean() })).gives(),
  'portable-export': takes(z.strictObject({})).gives<Uint8Array>(),
  /** Unpacks into a fresh folder among the GM's campaigns, and opens that. */
  'portable-open': takes(z.strictObject({ bytes: bytesSchema })).gives<{ folder: string }>(),
  'notices-dismiss': takes(z.strictObject({})).gives(),
  'log-add': takes(z.strictObject({ problem: z.string().max(LONGEST_PROBLEM) })).gives(),
  'log-read': takes(z.strictObject({})).gives<{ path: string; text: string }>(),
}
