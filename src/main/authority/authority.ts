import type { Change, Patch } from '@shared/campaign/patch'
import type { Broadcast } from '@shared/contract'
import type { Direction } from '@shared/ledger/ledger'
import { Refusal } from '@shared/refusal'
import { announcePassingTime } from '../scheduler/announcer'
import { LiveClock } from '../scheduler/live-clock'
import { campaignFolder } from '../store/layout'
import { Store } from '../store/store'
import type { Host } from './host'

const MOST_RECENT = 10

/** Holds the open campaign. Whatever reads or writes it takes its turn in one queue. */
export class Authority {
  /** Goes up with each change and each opening, so no two states ever share one. */
  revision = 0
  store?: Store
  readonly liveClock = new LiveClock(this)
  private queue: Promise<unknown> = Promise.resolve()
  private readonly listeners = new Set<(broadcast: Broadcast) => void>()

  constructor(readonly host: Host) {
    announcePassingTime(this)
  }

  subscribe(listener: (broadcast: Broadcast) => void): void {
    this.listeners.add(listener)
  }

  broadcast(broadcast: Broadcast): void {
    for (const listener of this.listeners) listener(broadcast)
  }

  inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    const result = this.queue.then(work)
    this.queue = result.catch(() => undefined)
    return result
  }

  withStore<T>(work: (store: Store) => T | Promise<T>): Promise<T> {
    return this.inTurn(() => {
      if (!this.store) throw new Refusal('Open a campaign first.')
      return work(this.store)
    })
  }

  /** `build` sees the campaign as it is when its turn comes. False if it gave no change. */
  change(
    build: (store: Store) => Change | undefined | Promise<Change | undefined>,
  ): Promise<boolean> {
    return this.write(async (store) => {
      const change = await build(store)
      if (change) await store.change(change)
      return change?.patch
    })
  }

  async step(direction: Direction): Promise<void> {
    // A tick just after an undo would bury the step before it and wipe out the redo.
    this.liveClock.stop()
    await this.write((store) => store.step(direction))
  }

  /** If the campaign cannot be opened, the one that is open stays so. */
  open(path: string): Promise<void> {
    return this.inTurn(async () => {
      if ((await campaignFolder(path)) !== this.store?.folder)
        await this.switchTo(await Store.open(path))
    })
  }

  /** A campaign that cannot be reopened stays in the recent list, where trying it shows why. */
  async reopenLast(): Promise<void> {
    const { last } = this.host.profile.preferences
    if (last) await this.open(last).catch(this.log)
  }

  close(): Promise<void> {
    return this.inTurn(() => this.switchTo(undefined))
  }

  /** Lets go of the campaign once all writes are done, and remembers it for next time. */
  shutDown(): Promise<void> {
    return this.inTurn(() => this.release())
  }

  private readonly log = (error: unknown): void => this.host.profile.log(error)

  private async release(): Promise<void> {
    this.liveClock.stop()
    await this.store?.close().catch(this.log)
    this.store = undefined
  }

  private async switchTo(store: Store | undefined): Promise<void> {
    await this.release()
    this.store = store
    await this.rememberOpen()
    this.announceOpened()
  }

  private announceOpened(): void {
    this.revision++
    this.broadcast({ type: 'opened' })
  }

  private rememberOpen(): Promise<void> {
    const { profile } = this.host
    if (!this.store) return profile.remember({ last: undefined })
    const { folder, campaign } = this.store
    const others = profile.preferences.recent.filter((recent) => recent.folder !== folder)
    const recent = [{ folder, name: campaign.settings.name }, ...others].slice(0, MOST_RECENT)
    return profile.remember({ last: folder, recent })
  }

  private write(work: (store: Store) => Promise<Patch | undefined>): Promise<boolean> {
    return this.withStore(async (store) => {
      const noticed = store.notices.length
      const patch = await work(store).finally(() => {
        // A notice means that the file was replaced or mended, so the window starts afresh.
        if (store.notices.length > noticed) this.announceOpened()
      })
      if (!patch) return false
      this.broadcast({ type: 'changed', revision: ++this.revision, patch, history: store.history })
      if (patch.set?.settings) await this.rememberOpen()
      this.inTurn(() => this.store?.tidy(this.log)).catch(this.log)
      return true
    })
  }
}
