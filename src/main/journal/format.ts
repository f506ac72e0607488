import { type Entry, Ledger } from '@shared/ledger/ledger'
import { Refusal } from '@shared/refusal'
import { sealLine, splitLines, unsealLine } from './lines'
import { MIGRATIONS } from './migrations'

export const FORMAT = MIGRATIONS.length + 1

/** `base` counts the entries written with the header, so that a file cut short among them shows. */
const HEADER = /^\uFEFF?\{"afterglow":(\d+)(?:,"base":(\d+))?/
/** Far past any real damage, and soon enough that a large file of something else is refused quickly. */
const MOST_BAD_LINES = 50_000

export function encodeEntry(number: number, entry: Entry): string {
  return sealLine({ n: number, ...entry })
}

export function* encodeJournal(entries: readonly Entry[]): Generator<string> {
  yield `${JSON.stringify({ afterglow: FORMAT, base: entries.length })}\n`
  for (const [index, entry] of entries.entries()) yield encodeEntry(index + 1, entry)
}

export interface DecodedJournal {
  ledger: Ledger
  format: number
  /** The last entry's number. */
  count: number
  /** How much of the file was written in one go, before any change was appended. */
  baseBytes: number
  /** How many entries could be read. */
  intact: number
  /** The last write never finished, so it was never acknowledged. */
  torn: boolean
  /** Something that was once saved is unreadable or missing. */
  damaged: boolean
}

/** Reads every entry that is intact. Checksums stand in for validation, which each passed once. */
export function decodeJournal(file: Buffer): DecodedJournal {
  const header = headerOf(file)
  const format = Number(header?.[1] ?? FORMAT)
  if (format > FORMAT) {
    throw new Refusal('A newer Afterglow saved this campaign. Update Afterglow to open it.')
  }
  try {
    return replay(file, format, Number(header?.[2] ?? Infinity))
  } catch {
    throw new Refusal('This campaign’s file holds records that Afterglow did not write.')
  }
}

/** Each entry's JSON, unparsed. Nothing if one is altered, or would need a migration. */
export function soundEntries(file: Buffer): string[] | undefined {
  if (Number(headerOf(file)?.[1]) !== FORMAT) return undefined
  const entries: string[] = []
  const lines = splitLines(file)
  lines.next()
  for (const { bytes } of lines) {
    const json = unsealLine(bytes)
    if (!json) return undefined
    entries.push(json)
  }
  return entries
}

function headerOf(file: Buffer): RegExpExecArray | null {
  return HEADER.exec(file.toString('utf8', 0, 100))
}

function replay(file: Buffer, format: number, baseCount: number): DecodedJournal {
  const ledger = new Ledger()
  const read = { ledger, format, count: 0, baseBytes: 0, intact: 0, torn: false, damaged: false }
  const migrations = MIGRATIONS.slice(format - 1)
  const lines = splitLines(file)
  let bad = 0
  lines.next()
  for (const { bytes, end, finished } of lines) {
    const json = unsealLine(bytes)
    const entry = json && (JSON.parse(json) as Entry & { n: number })
    read.torn = !finished
    if (!entry || entry.n <= read.count) {
      read.damaged ||= (finished && bytes.length > 0) || bad === MOST_BAD_LINES
      if (++bad > MOST_BAD_LINES) break
      continue
    }
    if (entry.n !== read.count + 1) {
      read.damaged = true
      ledger.forgetHistory()
    }
    for (const migrate of migrations) entry.patch = migrate(entry.patch)
    ledger.enter(entry)
    read.count = entry.n
    read.intact++
    if (entry.n <= baseCount) read.baseBytes = end
  }
  read.damaged ||= read.count < baseCount
  if (read.damaged) ledger.forgetHistory()
  return read
}
