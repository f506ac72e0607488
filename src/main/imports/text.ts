import iconv from 'iconv-lite'
import { chardet } from 'jschardet'

const MARKED_UTF8 = 'utf-8-sig'
const UNICODE = ['ascii', 'utf-8', MARKED_UTF8, 'utf-16', 'utf-16-le', 'utf-16-be']
/** Excel's plain CSV. A few names cannot tell code pages apart: with more, Søren becomes Sřren. */
const WESTERN = 'cp1252'

export interface DecodedText {
  text: string
  /** The file does not say which alphabet it uses. */
  isGuess: boolean
}

export function decodeText(bytes: Buffer): DecodedText {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: [...UNICODE, WESTERN],
    maxBytes: bytes.length + 1,
    compatNames: false,
  })
  // Decoded along with its mark, the whole text would take two bytes a letter from here on.
  const text =
    encoding === MARKED_UTF8
      ? iconv.decode(bytes.subarray(3), 'utf-8')
      : iconv.decode(bytes, encoding ?? 'utf-8')
  return { text, isGuess: encoding === WESTERN }
}
