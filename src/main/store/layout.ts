import { mkdir, readdir, stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import filenamify from 'filenamify'
import { ensureFolder } from './durable'
import { errorCode, ifMissing } from './file-errors'

export const EXTENSION = '.afterglow'
export const JOURNAL = `campaign${EXTENSION}`
export const ASSETS = 'assets'
export const BACKUPS = 'backups'

/** A path as it is typed or pasted: perhaps quoted, perhaps starting from `~`. */
export function typedPath(path: string): string {
  return resolve(path.replace(/^"(.*)"$/, '$1').replace(/^~(?=$|[\\/])/, () => homedir()))
}

/** A campaign may be named by its folder or by its journal. */
export async function campaignFolder(path: string): Promise<string> {
  const full = typedPath(path)
  const isJournal = full.endsWith(EXTENSION) && (await stat(full).catch(ifMissing))?.isFile()
  return isJournal ? dirname(full) : full
}

export async function namesIn(folder: string): Promise<string[]> {
  return (await readdir(folder).catch(ifMissing)) ?? []
}

/** A name that is a plain, visible file name on every system. */
function safeFileName(name: string): string {
  const short = [...name.replace(/^[\s.]+/, '')].slice(0, 60).join('')
  return filenamify(short || 'Campaign', { replacement: '-' })
}

/** Makes a folder that was not there before, numbering the name if it is taken. */
export async function freshFolder(parent: string, name: string): Promise<string> {
  await ensureFolder(parent)
  for (let copy = 1; ; copy++) {
    const folder = join(parent, safeFileName(name) + (copy > 1 ? ` ${copy}` : ''))
    try {
      await mkdir(folder)
      return folder
    } catch (error) {
      if (errorCode(error) !== 'EEXIST') throw error
    }
  }
}
