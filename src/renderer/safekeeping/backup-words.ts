import type { Backup, BackupReason } from '@shared/contract/safekeeping'

export const REASONS: Record<BackupReason, string> = {
  automatic: 'Automatic',
  'before-restore': 'Before a restore',
  'before-upgrade': 'Before an upgrade',
  damaged: 'A damaged file, as it was found',
  'this-computer': 'This computer’s, before a sync',
  'conflict-copy': 'A sync tool’s conflict copy',
}

const times = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' })

export function whenTaken({ takenAt }: Backup): string {
  return times.format(takenAt)
}
