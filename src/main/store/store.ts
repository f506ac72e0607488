import type { Campaign } from '@shared/campaign/campaign'
import { checkIntegrity } from '@shared/campaign/integrity'
import type { Change, Patch } from '@shared/campaign/patch'
import type { HistoryLabels } from '@shared/contract'
import type { BackupReason } from '@shared/contract/safekeeping'
import { Refusal } from '@shared/refusal'
import { encodeJournal, FORMAT } from '../journal/format'
import { type Direction, type Entry, Ledger } from '../journal/ledger'
import { HOUR, keepBackup, listBackups, thinBackups } from './backups'
import { explainingFailure } from './file-errors'
import { JournalFile, type JournalRead, readJournal } from './journal-file'
import { campaignFolder } from './layout'
import { lockFolder } from './lock'
import {
  checkIsCampaign,
  damageNotice,
  gatherConflictCopies,
  missingImageNotices,
  salvage,
  sweepUnfinished,
} from './recovery'
import { isSameCampaign } from './restore'

const NOT_SAVED = 'The change was not saved.'
const TORN =
  'Afterglow was stopped in the middle of saving a change, which may be missing. Everything before it is here.'
const REPLACED =
  'Another program, probably a sync tool, replaced this campaign’s file. You now see its version. What you had here is kept among the backups.'
const MENDED =
  'Something damaged this campaign’s file while it was open. Afterglow wrote it anew with nothing of yours lost, and kept the damaged file among the backups.'

/** A campaign's folder, held for writing. Its caller makes one call at a time. */
export class Store {
  notices: string[] = []
  private ledger = new Ledger()
  private readonly file: JournalFile
  private changedSinceBackup = false
  private ownVersionKept = false
  private backedUpAt?: number

  private constructor(
    readonly folder: string,
    private readonly unlock: () => Promise<void>,
  ) {
    this.file = new JournalFile(folder)
  }

  static open(path: string): Promise<Store> {
    return explainingFailure('The campaign could not be opened.', async () => {
      const folder = await campaignFolder(path)
      await checkIsCampaign(folder)
      const store = new Store(folder, await lockFolder(folder))
      try {
        await store.adopt(await salvage(folder))
        await sweepUnfinished(folder)
        store.notices.push(...(await gatherConflictCopies(folder)))
        store.notices.push(...(await missingImageNotices(folder, store.campaign)))
        return store
      } catch (error) {
        await store.unlock()
        throw error
      }
    })
  }

  /** Becomes another object when the file is replaced from outside. */
  get campaign(): Campaign {
    return this.ledger.campaign
  }

  get history(): HistoryLabels {
    return this.ledger.labels
  }

  /** Takes a change that has passed its schema. Once this resolves, the change is on the disk. */
  async change(change: Change): Promise<void> {
    checkIntegrity(this.campaign, change.patch)
    await this.write({ kind: 'change', ...change })
  }

  /** Gives the patch that was applied, or nothing when there is no such step. */
  async step(direction: Direction): Promise<Patch | undefined> {
    const entry = this.ledger.step(direction)
    if (entry) await this.write(entry)
    return entry?.patch
  }

  backUp(reason: BackupReason): Promise<void> {
    return keepBackup(this.folder, reason, encodeJournal(this.ledger.baseEntries()))
  }

  /** Housekeeping that no acknowledgement needs to wait for. */
  async tidy(): Promise<void> {
    if (this.file.isOvergrown && (await this.file.isAsLeft())) {
      await this.file.rewrite(this.ledger.entries())
    }
    this.backedUpAt ??= (await listBackups(this.folder))[0]?.takenAt ?? 0
    if (Math.abs(Date.now() - this.backedUpAt) > HOUR) await this.backUpChanges()
  }

  async close(): Promise<void> {
    try {
      await this.backUpChanges()
      await this.catchUp()
    } finally {
      await this.unlock()
    }
  }

  private async backUpChanges(): Promise<void> {
    if (!this.changedSinceBackup) return
    // Making the backups' folder would otherwise bring back a campaign that was moved or deleted.
    await checkIsCampaign(this.folder)
    await this.backUp('automatic')
    this.changedSinceBackup = false
    this.backedUpAt = Date.now()
    await thinBackups(this.folder)
  }

  private write(entry: Entry): Promise<void> {
    return explainingFailure(NOT_SAVED, async () => {
      const before = this.campaign
      await this.catchUp()
      if (this.campaign !== before) throw new Refusal(`${NOT_SAVED} ${REPLACED}`)
      await this.file.append(entry)
      this.ledger.enter(entry)
      this.changedSinceBackup = true
      this.ownVersionKept = false
    })
  }

  /** Makes the file and the memory agree again after something else has touched the file. */
  private async catchUp(): Promise<void> {
    if (await this.file.isAsLeft()) return
    const theirs = await readJournal(this.file.path).catch(async (error: unknown) => {
      if (error instanceof Refusal) await this.keepOwnVersion()
      throw error
    })
    if (theirs.damaged) {
      if (theirs.stamp) await keepBackup(this.folder, 'damaged', theirs.bytes)
      await this.file.rewrite(this.ledger.entries())
      if (theirs.stamp) this.notices.push(MENDED)
    } else if (!isSameCampaign(this.campaign, theirs.ledger.campaign)) {
      await this.keepOwnVersion()
      await this.adopt(theirs)
      this.notices.push(REPLACED)
    } else if (this.file.endsLike(theirs)) this.file.continueFrom(theirs)
    else await this.file.rewrite(this.ledger.entries())
  }

  private async keepOwnVersion(): Promise<void> {
    if (this.ownVersionKept) return
    await this.backUp('this-computer')
    this.ownVersionKept = true
  }

  private async adopt(read: JournalRead): Promise<void> {
    const isFaulty = read.damaged || read.torn
    if (isFaulty || read.format < FORMAT) {
      if (read.stamp)
        await keepBackup(this.folder, isFaulty ? 'damaged' : 'before-upgrade', read.bytes)
      await this.file.rewrite(read.ledger.entries())
    } else this.file.continueFrom(read)
    if (isFaulty) this.notices.push(read.damaged ? damageNotice(read) : TORN)
    this.ledger = read.ledger
    this.ownVersionKept = false
  }
}
