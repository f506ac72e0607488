import { appendFileSync, existsSync, mkdirSync, readFileSync, renameSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { inspect } from 'node:util'
import envPaths from 'env-paths'
import { z } from 'zod'
import { replaceFile } from './store/durable'

const preferencesSchema = z.object({
  recent: z.array(z.object({ folder: z.string(), name: z.string() })),
  /** The campaign that was open when the app last ran. */
  last: z.string().optional(),
  window: z
    .object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), maximised: z.boolean() })
    .optional(),
})
export type Preferences = z.infer<typeof preferencesSchema>

const LARGEST_LOG = 1e6

export function profileFolder(): string {
  return process.env.AFTERGLOW_PROFILE ?? envPaths('Afterglow', { suffix: '' }).config
}

export function campaignsFolder(documents = join(homedir(), 'Documents')): string {
  return process.env.AFTERGLOW_CAMPAIGNS ?? join(documents, 'Afterglow')
}

/** What this computer remembers apart from any campaign. Losing it loses no work, so it never fails a call. */
export class Profile {
  readonly logPath: string
  private readonly preferencesPath: string

  constructor(readonly folder: string) {
    this.logPath = join(folder, 'afterglow.log')
    this.preferencesPath = join(folder, 'preferences.json')
    mkdirSync(folder, { recursive: true })
  }

  /** Read each time, because the desktop app and the browser host may both be running. */
  get preferences(): Preferences {
    try {
      return preferencesSchema.parse(JSON.parse(readFileSync(this.preferencesPath, 'utf8')))
    } catch {
      return { recent: [] }
    }
  }

  async remember(changes: Partial<Preferences>): Promise<void> {
    const text = JSON.stringify({ ...this.preferences, ...changes }, null, 2)
    await replaceFile(this.preferencesPath, text).catch((error: unknown) => this.log(error))
  }

  readLog(): string {
    return existsSync(this.logPath) ? readFileSync(this.logPath, 'utf8') : ''
  }

  /** Synchronous, so that the last words of a dying process are kept. */
  log(problem: unknown): void {
    const text = typeof problem === 'string' ? problem : inspect(problem)
    try {
      const size = statSync(this.logPath, { throwIfNoEntry: false })?.size ?? 0
      if (size > LARGEST_LOG) renameSync(this.logPath, `${this.logPath}.old`)
      appendFileSync(this.logPath, `${new Date().toISOString()} ${text}\n`)
    } catch {
      console.error(text)
    }
  }
}
