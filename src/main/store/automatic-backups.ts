import { HOUR, keepBackup, listBackups, thinBackups } from './backups'
import { checkIsCampaign } from './recovery'

/** Backs up each hour of work. Records never change in place, so the GM's next change need not wait. */
export class AutomaticBackups {
  /** Gives the campaign as a journal, while it has a change that no backup holds. */
  owed?: () => Iterable<string>
  /** Resolves once none is being written. */
  settled: Promise<unknown> = Promise.resolve()
  private takenAt?: number

  constructor(private readonly folder: string) {}

  async isDue(): Promise<boolean> {
    this.takenAt ??= (await listBackups(this.folder))[0]?.takenAt ?? 0
    return Math.abs(Date.now() - this.takenAt) > HOUR
  }

  /** Backs up the campaign as it is at this call. */
  async take(): Promise<void> {
    const { owed, takenAt } = this
    if (!owed) return
    const lines = owed()
    this.owed = undefined
    this.takenAt = Date.now()
    const written = this.settled.then(() => this.write(lines))
    this.settled = written.catch(() => {
      this.owed ??= owed
      this.takenAt = takenAt
    })
    await written
  }

  private async write(lines: Iterable<string>): Promise<void> {
    // Making the backups' folder would otherwise bring back a campaign that was moved or deleted.
    await checkIsCampaign(this.folder)
    await keepBackup(this.folder, 'automatic', lines)
    await thinBackups(this.folder)
  }
}
