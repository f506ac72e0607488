import { execFile } from 'node:child_process'
import { mkdtemp } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { decode, encode } from '@msgpack/msgpack'
import type { ElectronApplication, Page } from '@playwright/test'
import type { Change, Patch } from '@shared/campaign/patch'
import type { Input, OperationName, Output } from '@shared/contract'
import type { Reply, Transport } from '@shared/contract/wire'
import { CLI, type Environment, type Launch, type Running } from './launch'

export type HostName = 'electron' | 'browser' | 'packaged'

/** The app under test, with a profile and a campaigns folder of its own inside `folder`. */
export class App {
  readonly profile: string
  readonly campaigns: string
  /** Uncaught errors and CSP violations. Any that are left at the end fail the test. */
  readonly problems: string[] = []
  private running?: Running

  constructor(
    readonly host: HostName,
    readonly folder: string,
    private readonly launch: Launch,
  ) {
    this.profile = join(folder, 'profile')
    this.campaigns = join(folder, 'campaigns')
  }

  /** Another object after each restart. */
  get page(): Page {
    return this.current.page
  }

  /** Main's side, on the `electron` project only. */
  get electron(): ElectronApplication {
    if (!this.current.electron) throw new Error(`The ${this.host} host has no handle on main.`)
    return this.current.electron
  }

  get env(): Environment {
    return {
      ...(process.env as Environment),
      AFTERGLOW_PROFILE: this.profile,
      AFTERGLOW_CAMPAIGNS: this.campaigns,
    }
  }

  async start(...args: string[]): Promise<void> {
    this.running = await this.launch(this.env, args)
    await this.watch(this.page)
    this.page
      .context()
      .on(
        'page',
        (page) => page !== this.running?.page && void this.watch(page).catch(() => undefined),
      )
    await this.page.waitForURL(/^(app|http):/)
  }

  async quit(): Promise<void> {
    const { running } = this
    this.running = undefined
    running?.page.context().removeAllListeners('page')
    await running?.quit()
  }

  async restart(...args: string[]): Promise<void> {
    await this.quit()
    await this.start(...args)
  }

  /** Runs the command line and gives what it printed. Rejects with its message if it fails. */
  async cli(...args: string[]): Promise<string> {
    const options = { env: this.env, cwd: this.folder, maxBuffer: Infinity }
    return (await promisify(execFile)(process.execPath, [CLI, ...args], options)).stdout
  }

  /** `folder` may be relative to the test's own, as it is for `cli`. */
  async open(folder: string): Promise<void> {
    await this.call('campaign-open', { folder: resolve(this.folder, folder) })
  }

  /** Performs an operation over the window's own transport, to set a scene or check one. */
  async call<Name extends OperationName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
    const request = encode({ name, input }, { ignoreUndefined: true })
    const reply = await (this.host === 'browser' ? this.post(request) : this.invoke(request))
    if (reply.refusal) throw new Error(reply.refusal.message)
    return reply.value as Output<Name>
  }

  async change(change: Change): Promise<void> {
    const revision = (await this.call('campaign-state', {}))?.revision ?? 0
    const { applied } = await this.call('campaign-change', { revision, change })
    if (!applied) await this.change(change)
  }

  /** The campaign, once the window too has it: main saves a change before it is shown. */
  async snapshot(): Promise<Patch> {
    const state = await this.call('campaign-state', {})
    await this.page.waitForFunction((revision) => {
      const shown = document.querySelector('[data-revision]')?.getAttribute('data-revision')
      return Number(shown ?? -1) >= revision
    }, state?.revision ?? -1)
    return JSON.parse(state?.snapshot ?? '{}')
  }

  async records(): Promise<Required<NonNullable<Patch['put']>>> {
    return (await this.snapshot()).put as never
  }

  /** Does what exports a file, and gives the path that it was saved to. */
  async download(action: () => Promise<unknown>): Promise<string> {
    return this.current.download(action, await mkdtemp(join(this.folder, 'download-')))
  }

  private get current(): Running {
    if (!this.running) throw new Error('The app is not running.')
    return this.running
  }

  private async post(body: Uint8Array<ArrayBuffer>): Promise<Reply> {
    const response = await fetch(new URL('call', this.page.url()), { method: 'POST', body })
    return decode(await response.arrayBuffer()) as Reply
  }

  private invoke(request: Uint8Array<ArrayBuffer>): Promise<Reply> {
    return this.page.evaluate(
      (bytes) => (window as unknown as { afterglow: Transport }).afterglow.send(bytes),
      request,
    )
  }

  private async watch(page: Page): Promise<void> {
    const onError = (error: Error) => this.problems.push(error.stack ?? error.message)
    page.on('pageerror', onError)
    // Catching file dialogs takes a moment to switch on, so a test cannot leave it until it needs one.
    page.on('filechooser', () => undefined)
    page.on('console', (message) => {
      if (/Content.Security.Policy/i.test(message.text())) this.problems.push(message.text())
    })
    // The window starts loading before the test can listen.
    for (const error of await page.pageErrors()) onError(error)
  }
}
