import { z } from 'zod'
import { idSchema, nameField } from '../campaign/fields'
import { nameKey } from '../words'
import { durationFormulaSchema, radiusFormulaSchema } from './formula'
import { levelsSchema } from './levels'

export const SCHOOLS = [
  'Abjuration',
  'Conjuration',
  'Divination',
  'Enchantment',
  'Evocation',
  'Illusion',
  'Necromancy',
  'Transmutation',
  'Universal',
] as const

export const spellSchema = z
  .strictObject({
    id: idSchema,
    name: nameField('the spell’s name'),
    /** One of `SCHOOLS`, or a school of the GM's own. */
    school: nameField('a school').optional(),
    levels: levelsSchema,
    domains: levelsSchema.optional(),
    duration: durationFormulaSchema.optional(),
    area: radiusFormulaSchema.optional(),
  })
  .refine((spell) => Object.keys({ ...spell.levels, ...spell.domains }).length > 0, {
    path: ['levels'],
    error: 'Enter a level, such as 3 or Sor/Wiz 3, Clr 4.',
  })

/** A built-in spell is in no campaign's table, and has an id below 0. */
export type Spell = z.infer<typeof spellSchema>

export function isOwnSpell(spell: Spell): boolean {
  return spell.id > 0
}

const schoolsByKey = new Map(SCHOOLS.map((school) => [nameKey(school), school]))

/** A standard school in its usual spelling, less any subschool or descriptor; any other as it was typed. */
export function schoolNamed(text: string): string {
  return schoolsByKey.get(nameKey(text.split(/[([]/)[0] ?? '')) ?? text
}
