import { mkdtempSync, realpathSync } from 'node:fs'
import { cp, mkdir, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { JOURNAL } from '@main/store/layout'
import { writeFirstJournal } from '@main/store/create'
import type { Browser } from '@playwright/test'
import { Campaign } from '@shared/campaign/campaign'
import type { Patch } from '@shared/campaign/patch'
import { App } from '../e2e/support/app'
import { browserHost } from '../e2e/support/browser-host'
import { electronHost } from '../e2e/support/electron-host'
import { generatedCampaign } from './generated-campaign'
import { PATIENCE } from './stopwatch'

type RunningApp = App & AsyncDisposable

const VIEWPORT = { width: 1600, height: 900 }

/** Generated campaigns, and apps to open them in: Electron if there is one, or the browser host. */
export class Workshop {
  private readonly campaigns = new Map<number, string>()

  constructor(
    private readonly seed: number,
    private readonly browser: Browser,
    /** The path of its program. */
    readonly electron: string | undefined,
    private readonly root = realpathSync(mkdtempSync(join(tmpdir(), 'afterglow-bench-'))),
  ) {}

  async describeHost(): Promise<string> {
    if (!this.electron) return 'the browser host, as Electron cannot run here'
    await using app = await this.start()
    return `Electron ${await app.electron.evaluate(() => process.versions.electron)}`
  }

  /** This one and, if it runs Electron, one that runs the browser host, by the host's name. */
  get hosts(): [string, Workshop][] {
    if (!this.electron) return [['a browser', this]]
    return [
      ['Electron', this],
      ['a browser', new Workshop(this.seed, this.browser, undefined, this.root)],
    ]
  }

  newFolder(): Promise<string> {
    return mkdtemp(join(this.root, 'folder-'))
  }

  /** The journal of a campaign with so many events, to be read only. With 0, it is empty. */
  async journal(count: number): Promise<string> {
    let folder = this.campaigns.get(count)
    if (!folder) {
      this.campaigns.set(count, (folder = join(this.root, `${count}`)))
      await mkdir(folder)
      await writeFirstJournal(folder, count ? generatedCampaign(count, this.seed) : new Campaign())
    }
    return join(folder, JOURNAL)
  }

  /** The folder of a copy of that campaign. */
  async campaign(count: number): Promise<string> {
    const folder = await this.newFolder()
    await cp(await this.journal(count), join(folder, JOURNAL))
    return folder
  }

  /** With a count, on a campaign of so many events. */
  async start(count?: number): Promise<RunningApp> {
    return this.launch(count === undefined ? undefined : await this.campaign(count))
  }

  /** On a new campaign that holds `patch`. */
  async startWith(patch: Patch): Promise<RunningApp> {
    const folder = await this.newFolder()
    await writeFirstJournal(folder, new Campaign(patch))
    return this.launch(folder)
  }

  clear(): Promise<void> {
    return rm(this.root, { recursive: true, force: true, maxRetries: 3 })
  }

  private async launch(campaign: string | undefined): Promise<RunningApp> {
    const context = this.electron ? undefined : await this.browser.newContext()
    const folder = await this.newFolder()
    const app = context
      ? new App('browser', folder, browserHost(context))
      : new App('electron', folder, electronHost)
    await app.start(...(campaign ? [campaign] : []))
    app.page.setDefaultTimeout(PATIENCE)
    await app.page.setViewportSize(VIEWPORT)
    await app.page.locator('main').waitFor()
    return Object.assign(app, {
      async [Symbol.asyncDispose]() {
        await app.quit()
        await context?.close()
      },
    })
  }
}
