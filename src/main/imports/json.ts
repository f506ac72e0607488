import { messageOf, Refusal } from '@shared/refusal'
import { figure } from '@shared/words'

const JSON_START = /^\s*(\{\s*["}]|\[\s*[{\]]|\[\[\[)/
const PREAMBLE = /^(\s*(```\w*|(\/\/|#).*|\/\*[^]*?\*\/))+/
const MOST_SEARCHED = 100_000
const DEEPEST_NESTING = 100
/** Twice what the most events that a calendar may have come to, and a few hundred MB once parsed. */
const MOST_VALUES = 3_000_000

export function isJson(text: string): boolean {
  return JSON_START.test(text.slice(0, MOST_SEARCHED).replace(PREAMBLE, ''))
}

export function parseJson(text: string): unknown {
  if (!JSON_START.test(text)) {
    throw new Refusal(
      'That JSON starts with a comment or a code fence (```). Delete everything outside its outermost brackets.',
    )
  }
  checkShape(text)
  try {
    return JSON.parse(text)
  } catch (error) {
    throw new Refusal(
      `That file is not JSON that can be read, and may be damaged or cut short (${messageOf(error)}). Export it again.`,
    )
  }
}

/** Parsed, a value can take twenty times its room in the file, so they are counted first. */
function checkShape(text: string): void {
  let depth = 0
  let values = 0
  let isQuoted = false
  for (let at = 0; at < text.length; at++) {
    const mark = text[at]
    if (mark === '\\') at++
    else if (mark === '"') isQuoted = !isQuoted
    else if (isQuoted) continue
    else if (mark === '}' || mark === ']') depth--
    else if (mark === ',' || mark === '{' || mark === '[') {
      if (mark !== ',' && ++depth > DEEPEST_NESTING) refuse(`${DEEPEST_NESTING} levels of nesting`)
      if (++values > MOST_VALUES) refuse(`${figure(MOST_VALUES)} values`)
    }
  }
}

function refuse(limit: string): never {
  throw new Refusal(`A JSON file can have up to ${limit}. Export one calendar or map by itself.`)
}
