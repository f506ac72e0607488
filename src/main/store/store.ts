import type { Campaign } from '@shared/campaign/campaign'
import { checkIntegrity } from '@shared/campaign/integrity'
import type { Change, Patch } from '@shared/campaign/patch'
import type { HistoryLabels } from '@shared/contract'
import type { Backup, BackupReason } from '@shared/contract/safekeeping'
import { type Direction, type Entry, Ledger } from '@shared/ledger/ledger'
import { Refusal } from '@shared/refusal'
import { encodeJournal, FORMAT } from '../journal/format'
import { AutomaticBackups } from './automatic-backups'
import { keepBackup, listBackups } from './backups'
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
  private readonly automatic: AutomaticBackups
  private ownVersionKept = false

  private constructor(
    readonly folder: string,
    private readonly unlock: () => Promise<void>,
  ) {
    this.file = new JournalFile(folder)
    this.automatic = new AutomaticBackups(folder)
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

  /** Becomes another object when the file is replaced from outside, or by a very large change. */
  get campaign(): Campaign {
    return this.ledger.campaign
  }

  /** That of the journal which adds up to this campaign. */
  get stamp(): string | undefined {
    return this.file.leftAs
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

  async backUp(reason: BackupReason): Promise<void> {
    await this.automatic.settled
    await keepBackup(this.folder, reason, this.asBackup())
  }

  async backups(): Promise<Backup[]> {
    await this.automatic.settled
    return listBackups(this.folder)
  }

  /** Housekeeping that no acknowledgement needs to wait for. A backup goes on after it resolves. */
  async tidy(onBackupFailure: (error: unknown) => void): Promise<void> {
    if (this.file.isOvergrown && (await this.file.isAsLeft())) {
      await this.file.rewrite(this.ledger.entries())
    }
    if (await this.automatic.isDue()) this.automatic.take().catch(onBackupFailure)
  }

  async close(): Promise<void> {
    try {
      await this.automatic.settled
      await this.automatic.take()
      await this.catchUp()
    } finally {
      await this.unlock()
    }
  }

  private write(entry: Entry): Promise<void> {
    return explainingFailure(NOT_SAVED, async () => {
      const before = this.campaign
      await this.catchUp()
      if (this.campaign !== before) throw new Refusal(`${NOT_SAVED} ${REPLACED}`)
      if (this.ledger.isSwollenBy(entry)) await this.rewriteWith(entry)
      else {
        await this.file.append(entry)
        this.ledger.enter(entry)
        this.automatic.owed = () => this.asBackup()
      }
      this.ownVersionKept = false
    })
  }

  /** Appending it would only have the whole journal written again straight afterwards. */
  private async rewriteWith(entry: Entry): Promise<void> {
    const next = this.ledger.copy()
    next.enter(entry)
    const lines = await this.file.rewrite(next.entries())
    this.ledger = next
    this.automatic.owed = () => lines
  }

  private asBackup(): Iterable<string> {
    return encodeJournal(this.ledger.baseEntries())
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
