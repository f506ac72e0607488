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
