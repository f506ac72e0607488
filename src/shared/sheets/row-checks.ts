import type { z } from 'zod'
import { accept, Refusal } from '../refusal'
import { headerKey } from './columns'
import { quote } from './header'

const COLUMN_OF_FIELD = new Map(Object.entries({ at: 'time', place: 'x', levels: 'level' }))

/** Reads one of a few words, in any letter case and spacing. */
export function oneOf<Word extends string>(words: readonly Word[]): (text: string) => Word {
  const byKey = new Map<string, Word>(words.map((word) => [headerKey(word), word]))
  return (text) => {
    const word = byKey.get(text) ?? byKey.get(headerKey(text))
    if (word) return word
    throw new Refusal(`${quote(text)} is not one of these: ${words.join(', ')}.`)
  }
}

export function acceptRow<T>(schema: z.ZodType<T>, record: unknown): T {
  return blamingColumn(() => accept(schema, record))
}

/** Checks a record read from a row, and blames the column that the faulty field came from. */
export function blamingColumn<T>(check: () => T): T {
  try {
    return check()
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    const [field = '', inner] = error.field?.split('.') ?? []
    const isSplit = ['place', 'start', 'repeat'].includes(field) && inner && inner !== 'rule'
    const column = isSplit ? inner : field.replace(/[A-Z]/, (letter) => ` ${letter.toLowerCase()}`)
    throw new Refusal(error.message, COLUMN_OF_FIELD.get(column) ?? column)
  }
}

/** Without the fields that are undefined. */
export function filledIn<T extends object>(record: T): Partial<T> {
  return Object.fromEntries(
    Object.entries(record).filter(([, value]) => value !== undefined),
  ) as Partial<T>
}
