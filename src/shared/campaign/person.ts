import { z } from 'zod'
import { nameKey } from '../words'
import {
  casterLevelSchema,
  type Id,
  idSchema,
  nameField,
  noteSchema,
  placeSchema,
  wholeField,
} from './fields'

export const PERSON_TYPES = ['pc', 'npc', 'object', 'crowd'] as const
export const TYPE_NAMES: Record<(typeof PERSON_TYPES)[number], string> = {
  pc: 'Player character',
  npc: 'Non-player character',
  object: 'Object',
  crowd: 'Crowd',
}
export const REACTIONS = ['Awe', 'Fear', 'Distrust', 'Lust'] as const
export type Reaction = (typeof REACTIONS)[number]

/** Anything with a token: a character, a loose object or a crowd. */
export const personSchema = z.strictObject({
  id: idSchema,
  name: nameField('a name'),
  /** What handouts call them, where the GM's name would give something away. */
  alias: nameField('what players call them').optional(),
  type: z.enum(PERSON_TYPES),
  mp: wholeField('MP', -100, 1000),
  magician: z.boolean(),
  spellcraft: wholeField('Spellcraft', -100, 1000),
  casterLevel: casterLevelSchema.optional(),
  senseMagic: wholeField('Sense magic', -100, 1000).optional(),
  reaction: z.enum(REACTIONS).optional(),
  inured: z.boolean(),
  headCount: wholeField('Head count', 1, 10_000_000).optional(),
  /** Where they are until their first move. */
  start: placeSchema.optional(),
  note: noteSchema.optional(),
})
export type Person = z.infer<typeof personSchema>

export function newPerson(id: Id, name: string, details: Partial<Person> = {}): Person {
  return { id, name, type: 'npc', mp: 0, magician: false, spellcraft: 0, inured: false, ...details }
}

export function byTypeThenName(a: Person, b: Person): number {
  return PERSON_TYPES.indexOf(a.type) - PERSON_TYPES.indexOf(b.type) || a.name.localeCompare(b.name)
}

export function personNamed(people: Iterable<Person>, name: string): Person | undefined {
  const wanted = nameKey(name)
  return [...people].find((person) => nameKey(person.name) === wanted)
}
