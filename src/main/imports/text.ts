import { text } from 'node:stream/consumers'
import DecoderStream from 'autodetect-decoder-stream'

/** The decoder settles on an encoding from its first piece, at a cost that grows with the piece. */
const PIECE = 256_000
/** Any less sure, and it now and then takes UTF-8 for something else. */
const SURE = 0.9

export function decodeText(bytes: Buffer): Promise<string> {
  const decoder = new DecoderStream({ consumeSize: PIECE, minConfidence: SURE })
  decoder.write(bytes.subarray(0, PIECE))
  return text(decoder.end(bytes.subarray(PIECE)))
}
