import { randomUUID } from 'node:crypto'
import { constants } from 'node:fs'
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { errorCode } from './file-errors'

export type Content = string | Uint8Array | Iterable<string>

export const UNFINISHED_PREFIX = '.unfinished-'

/** Afterwards, and after a power cut at any point, the file is wholly old or wholly new. */
export async function replaceFile(path: string, content: Content): Promise<void> {
  const temporary = join(dirname(path), UNFINISHED_PREFIX + randomUUID())
  try {
    await writeSynced(temporary, 'wx', content)
    await renamePatiently(temporary, path)
  } catch (error) {
    await rm(temporary, { force: true })
    throw error
  }
  await syncFolder(dirname(path))
}

export function appendToFile(path: string, text: string): Promise<void> {
  return writeSynced(path, constants.O_WRONLY | constants.O_APPEND, Buffer.from(text))
}

export async function ensureFolder(path: string): Promise<void> {
  const made = await mkdir(path, { recursive: true })
  if (made !== undefined) await syncFolder(dirname(path))
}

async function writeSynced(path: string, flags: string | number, content: Content): Promise<void> {
  const file = await open(path, flags)
  try {
    // Unlike `write`, this carries on after a short write and fails if it cannot.
    await writeFile(file, content)
    await file.sync()
  } finally {
    await file.close()
  }
}

/** Virus scanners and sync tools on Windows hold a new file open for a moment. */
async function renamePatiently(from: string, to: string, triesLeft = 20): Promise<void> {
  try {
    await rename(from, to)
  } catch (error) {
    if (triesLeft === 0 || !['EPERM', 'EACCES', 'EBUSY'].includes(errorCode(error))) throw error
    await delay(100)
    await renamePatiently(from, to, triesLeft - 1)
  }
}

/** Windows and some network drives cannot sync a folder, and say so with these. */
const CANNOT_SYNC_FOLDER = ['EPERM', 'EISDIR', 'EINVAL', 'EBADF', 'ENOTSUP', 'EACCES']

async function syncFolder(path: string): Promise<void> {
  try {
    const folder = await open(path, 'r')
    await folder.sync().finally(() => folder.close())
  } catch (error) {
    if (!CANNOT_SYNC_FOLDER.includes(errorCode(error))) throw error
  }
}
