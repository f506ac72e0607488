import type { ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { resolve } from 'node:path'
import type { Readable } from 'node:stream'
import type { ElectronApplication, Page } from '@playwright/test'

export const CLI = resolve('out/main/cli.js')
export const VIEWPORT = { width: 1280, height: 720 }

export type Environment = Record<string, string>

/** One run of the app, from start to quit. */
export interface Running {
  page: Page
  electron?: ElectronApplication
  /** Does what saves a file, and gives the file's path in `folder`. */
  download: (action: () => Promise<unknown>, folder: string) => Promise<string>
  quit: () => Promise<void>
}

export type Launch = (env: Environment, args: string[]) => Promise<Running>

/** The first match of a pattern in what a process prints. */
export function printed(child: ChildProcess, stream: Readable, pattern: RegExp): Promise<string> {
  return new Promise((found, failed) => {
    let text = ''
    stream.on('data', (chunk) => {
      const match = pattern.exec((text += chunk))
      if (match) found(match[0])
    })
    child.on('error', failed).on('exit', () => failed(new Error(`The app stopped early. ${text}`)))
  })
}

export async function stop(child: ChildProcess): Promise<void> {
  if (child.kill()) await once(child, 'exit')
}
