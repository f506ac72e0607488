import { createHash } from 'node:crypto'

const OPENING = '{"sum":"'
const SUM_LENGTH = 16
const BODY_START = OPENING.length + SUM_LENGTH + '",'.length
const NEWLINE = 0x0a
const RETURN = 0x0d

function checksum(body: string | Buffer): string {
  return createHash('sha256').update(body).digest('hex').slice(0, SUM_LENGTH)
}

/** One line of JSON that begins with a checksum of the rest of itself. */
export function sealLine(value: object): string {
  const body = JSON.stringify(value).slice(1)
  return `${OPENING}${checksum(body)}",${body}\n`
}

/** A line's JSON, unless it is not as it was sealed. */
export function unsealLine(line: Buffer): string | undefined {
  if (line.length < BODY_START) return undefined
  const body = line.subarray(BODY_START)
  if (line.toString('latin1', 0, BODY_START) !== `${OPENING}${checksum(body)}",`) return undefined
  return line.toString()
}

export interface Line {
  bytes: Buffer
  /** The offset just past its line break. */
  end: number
  finished: boolean
}

/** Allows the Windows line breaks that version control may put in. */
export function* splitLines(file: Buffer): Generator<Line> {
  for (let start = 0; start < file.length;) {
    const found = file.indexOf(NEWLINE, start)
    const stop = found < 0 ? file.length : found
    const last = file[stop - 1] === RETURN ? stop - 1 : stop
    yield { bytes: file.subarray(start, last), end: stop + 1, finished: found >= 0 }
    start = stop + 1
  }
}
