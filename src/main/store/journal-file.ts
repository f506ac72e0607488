import type { Stats } from 'node:fs'
import { open, stat, truncate } from 'node:fs/promises'
import { join } from 'node:path'
import type { SoundJournal } from '@shared/contract/campaign'
import type { Entry } from '@shared/ledger/ledger'
import { Refusal } from '@shared/refusal'
import {
  type DecodedJournal,
  decodeJournal,
  encodeEntry,
  encodeJournal,
  FORMAT,
  soundEntries,
} from '../journal/format'
import { appendToFile, replaceFile } from './durable'
import { ifMissing } from './file-errors'
import { campaignFolder, JOURNAL } from './layout'

const LARGEST_JOURNAL = 1e9
/** A journal is rewritten once it has grown by half, and by this many bytes more. */
export const GROWTH_ALLOWANCE = 256_000

type Stamp = Pick<Stats, 'ino' | 'size' | 'mtimeMs'>

export interface JournalRead extends DecodedJournal {
  bytes: Buffer
  stamp?: Stamp
}

/** A missing file reads as one of which nothing could be recovered. */
export async function readJournal(path: string): Promise<JournalRead> {
  const read = await readBytes(path)
  return { ...decodeJournal(read.bytes), ...read }
}

export async function readSoundJournal(campaignPath: string): Promise<SoundJournal | null> {
  const { bytes, stamp } = await readBytes(join(await campaignFolder(campaignPath), JOURNAL))
  const entries = soundEntries(bytes)
  return entries && stamp ? { entries, stamp: stampText(stamp) } : null
}

function stampText({ ino, size, mtimeMs }: Stamp): string {
  return `${ino} ${size} ${mtimeMs}`
}

async function readBytes(path: string): Promise<Pick<JournalRead, 'bytes' | 'stamp'>> {
  const file = await open(path, 'r').catch(ifMissing)
  try {
    const stamp = await file?.stat()
    if (stamp && stamp.size > LARGEST_JOURNAL) {
      throw new Refusal(`${path} is over ${LARGEST_JOURNAL / 1e9} GB, too large to be a campaign.`)
    }
    return { bytes: (await file?.readFile()) ?? Buffer.alloc(0), stamp }
  } finally {
    await file?.close()
  }
}

/** The journal on disk. It is opened anew for each write, as a sync tool may swap the file. */
export class JournalFile {
  readonly path: string
  private stamp?: Stamp
  private count = 0
  private baseBytes = 0

  constructor(folder: string) {
    this.path = join(folder, JOURNAL)
  }

  /** The file's stamp when it was last read or written. */
  get leftAs(): string | undefined {
    return this.stamp && stampText(this.stamp)
  }

  get isOvergrown(): boolean {
    return (this.stamp?.size ?? 0) > this.baseBytes * 1.5 + GROWTH_ALLOWANCE
  }

  continueFrom({ stamp, count, baseBytes }: JournalRead): void {
    this.stamp = stamp
    this.count = count
    this.baseBytes = baseBytes
  }

  /** Whether the next line can go straight after what was read. */
  endsLike({ count, torn, format }: JournalRead): boolean {
    return count === this.count && !torn && format === FORMAT
  }

  /** False once anything else has touched the file, or a write of ours has failed. */
  async isAsLeft(): Promise<boolean> {
    const now = await stat(this.path).catch(ifMissing)
    return !!now && stampText(now) === this.leftAs
  }

  async append(entry: Entry): Promise<void> {
    const left = this.stamp
    if (!left) throw new Error('The journal must be read before it is appended to.')
    const line = encodeEntry(this.count + 1, entry)
    this.stamp = undefined
    try {
      await appendToFile(this.path, line)
      await this.restamp(left.ino, left.size + Buffer.byteLength(line))
    } catch (error) {
      // If this fails too, the file is read and repaired before the next write.
      await truncate(this.path, left.size).catch(() => undefined)
      throw error
    }
    this.count++
  }

  /** Gives the lines that it wrote. */
  async rewrite(entries: readonly Entry[]): Promise<string[]> {
    const lines: string[] = []
    function* encode(): Generator<string> {
      for (const line of encodeJournal(entries)) {
        lines.push(line)
        yield line
      }
    }
    this.stamp = undefined
    await replaceFile(this.path, encode())
    this.stamp = await stat(this.path)
    this.count = entries.length
    this.baseBytes = this.stamp.size
    return lines
  }

  /** Takes only the time from the disk, so that a swap during the write still shows afterwards. */
  private async restamp(ino: number, size: number): Promise<void> {
    this.stamp = { ino, size, mtimeMs: (await stat(this.path)).mtimeMs }
  }
}
