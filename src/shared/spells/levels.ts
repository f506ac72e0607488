import { z } from 'zod'
import { spellLevelSchema } from '../campaign/fields'
import { capitalised, nameKey } from '../words'

/** A spell's level on each list that has it. The keys are classes or domains. */
export const levelsSchema = z.record(z.string().min(1).max(60), spellLevelSchema)
export type Levels = z.infer<typeof levelsSchema>

/** The list of a spell whose level is given with no class. */
const ANY_CLASS = 'Any'

const SHORT_NAMES = new Map([
  ['bard', 'Brd'],
  ['cleric', 'Clr'],
  ['druid', 'Drd'],
  ['paladin', 'Pal'],
  ['ranger', 'Rgr'],
  ['sorcerer', 'Sor'],
  ['sorc', 'Sor'],
  ['wizard', 'Wiz'],
])
const CORE_CLASSES = new Set(SHORT_NAMES.values())

function listName(text: string): string {
  return SHORT_NAMES.get(nameKey(text)) ?? capitalised(nameKey(text))
}

/** The short name of a core class, however it is spelt. */
export function coreClass(text: string): string | undefined {
  return CORE_CLASSES.has(listName(text)) ? listName(text) : undefined
}

/** Reads "bard 6, sorcerer/wizard 6", "3", "3rd" or "cantrip". Undefined if it holds no level. */
export function readLevels(text: string): Levels | undefined {
  const line = text
    .slice(0, 1000)
    .replace(/cantrips?|orisons?/gi, '0')
    .replace(/^(\d+)[.,]0+$/, '$1')
  if (/^\d+,\d+$/.test(line)) return undefined
  const entries = line.split(/[,;]|(?<=\d) (?=[\p{L}/]+ \d)/u).flatMap((piece) => {
    const match = /^([^\d-]*)(\d+)(?!\.?\d)/.exec(piece.replace(/(?<=\p{L})-/gu, ' '))
    if (!match) return []
    const lists = (match[1] ?? '').replace(/\b(level|lvl)\b|[:(]/gi, '').trim() || ANY_CLASS
    return lists.split('/').map((list) => [listName(list), Number(match[2])] as const)
  })
  return entries.length > 0 ? Object.fromEntries(entries) : undefined
}

/** "Brd 1, Sor/Wiz 2" */
export function formatLevels(levels: Levels = {}): string {
  const byLevel = new Map<number, string[]>()
  for (const [list, level] of Object.entries(levels)) {
    byLevel.set(level, [...(byLevel.get(level) ?? []), list])
  }
  return [...byLevel]
    .sort(([a], [b]) => a - b)
    .map(([level, lists]) => {
      const names = lists.sort().join('/')
      return names === ANY_CLASS ? String(level) : `${names} ${level}`
    })
    .join(', ')
}

/** A level with no name before it names no domain. */
export function readDomains(text: string): Levels | undefined {
  const levels = readLevels(text)
  return levels && !(ANY_CLASS in levels) ? levels : undefined
}
