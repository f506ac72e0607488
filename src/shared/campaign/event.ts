import { z } from 'zod'
import { repeatSchema } from '../calendar/repeat'
import {
  casterLevelSchema,
  FURTHEST_MOMENT,
  idSchema,
  momentSchema,
  nameField,
  noteSchema,
  numberField,
  placeSchema,
  positiveField,
  spellLevelSchema,
  wholeField,
} from './fields'
import { REACTIONS } from './person'

const who = z.int('Choose who.').positive()
const amount = positiveField('The amount', 1e6)
const school = nameField('a school').optional()
/** Radii are in feet, whatever the map's unit. */
const radius = positiveField('The radius', 1e9).optional()
const seconds = z
  .int('A duration is a whole number of seconds.')
  .positive('A duration must be longer than nothing.')
  .max(FURTHEST_MOMENT, 'That duration is too long.')
const duration = z.union([seconds, z.literal('permanent')]).optional()

const common = {
  id: idSchema,
  at: momentSchema,
  note: noteSchema.optional(),
  repeat: repeatSchema.optional(),
}

/** Points at an earlier origin: by its event where `of` is given, else by name. */
const reference = { what: nameField('what it acts on'), of: idSchema.optional() }

/** The GM's word on one witness, in place of the automatic roll or outcome. */
const rulingSchema = z.strictObject({
  who,
  roll: wholeField('The roll', 1, 100).optional(),
  feels: z.boolean().optional(),
  condition: z.enum([...REACTIONS, 'none']).optional(),
  hp: wholeField('HP', 1, 1e6).optional(),
})
export type Ruling = z.infer<typeof rulingSchema>

const witnessed = {
  radius,
  area: numberField('The area', 0, 1e9).optional(),
  effect: wholeField('The effect', 0, 1e6).optional(),
  rulings: z.array(rulingSchema).optional(),
}

const hasBearerOrPlace = (event: { who?: unknown; place?: unknown }): boolean =>
  event.who !== undefined || event.place !== undefined
const needsBearerOrPlace = { path: ['who'], error: 'Choose who, or a place on the map.' }

const cast = z
  .strictObject({
    ...common,
    ...witnessed,
    kind: z.literal('cast'),
    who: who.optional(),
    what: nameField('the spell’s name'),
    place: placeSchema.optional(),
    spellLevel: spellLevelSchema.optional(),
    casterLevel: casterLevelSchema.optional(),
    school,
    duration,
    target: who.optional(),
  })
  .refine(hasBearerOrPlace, needsBearerOrPlace)
  .refine((event) => event.spellLevel !== undefined || event.effect !== undefined, {
    path: ['spellLevel'],
    error: 'Enter a spell level, or an effect for a casting that leaves no residue.',
  })
  .refine((event) => event.spellLevel === undefined || event.casterLevel !== undefined, {
    path: ['casterLevel'],
    error: 'Enter a caster level, 1 or more.',
  })

const move = z.strictObject({
  ...common,
  kind: z.literal('move'),
  who,
  place: placeSchema,
  /** With `takes`, a journey: it sets out at `at` and passes these waypoints at an even speed. */
  via: z.array(placeSchema).max(1000, 'A journey can have up to 1,000 waypoints.').optional(),
  takes: seconds.optional(),
})

const itemSpell = z.strictObject({
  spellLevel: spellLevelSchema,
  casterLevel: casterLevelSchema,
  name: nameField('the spell’s name').optional(),
})
export type ItemSpell = z.infer<typeof itemSpell>

const item = z
  .strictObject({
    ...common,
    kind: z.literal('item'),
    who: who.optional(),
    what: nameField('the item’s name'),
    place: placeSchema.optional(),
    spells: z
      .array(itemSpell, 'Enter the item’s spells, such as 3x5 + 1x5.')
      .min(1, 'Enter the item’s spells, such as 3x5 + 1x5.')
      .max(100, 'An item can hold up to 100 spells.'),
    school,
  })
  .refine(hasBearerOrPlace, needsBearerOrPlace)

/** Standing magic whose casting is long past, so it has no cloud and no witnesses. */
const enchantment = z
  .strictObject({
    ...common,
    kind: z.literal('enchantment'),
    who: who.optional(),
    what: nameField('the enchantment’s name'),
    place: placeSchema.optional(),
    spellLevel: spellLevelSchema,
    casterLevel: casterLevelSchema,
    school,
    radius,
    duration,
  })
  .refine(hasBearerOrPlace, needsBearerOrPlace)

const creature = z.strictObject({
  ...common,
  kind: z.literal('creature'),
  who,
  what: nameField('a name for the aura').optional(),
  amount,
  school,
})

const give = z
  .strictObject({
    ...common,
    ...reference,
    kind: z.literal('give'),
    who: who.optional(),
    place: placeSchema.optional(),
  })
  .refine(hasBearerOrPlace, needsBearerOrPlace)

const end = z.strictObject({ ...common, ...reference, kind: z.literal('end'), who: who.optional() })

const destroy = z.strictObject({
  ...common,
  ...reference,
  ...witnessed,
  kind: z.literal('destroy'),
  who: who.optional(),
})

const absorb = z.strictObject({
  ...common,
  ...reference,
  kind: z.literal('absorb'),
  who,
  amount,
  /** These two narrow the choice to one kind of part, and to what clings to one carrier. */
  part: z.enum(['cloud', 'clinging', 'trail']).optional(),
  target: idSchema.optional(),
})

const spend = z.strictObject({ ...common, kind: z.literal('spend'), who, amount })

const magicalTravel = z.strictObject({
  ...common,
  kind: z.literal('magical travel'),
  who,
  reaction: z.enum(REACTIONS).optional(),
})

const buyDown = z.strictObject({ ...common, kind: z.literal('buy down'), who, amount })

const death = z.strictObject({ ...common, kind: z.literal('death'), who })

const revival = z.strictObject({ ...common, kind: z.literal('revival'), who })

const note = z.strictObject({
  ...common,
  kind: z.literal('note'),
  what: nameField('a title'),
  who: who.optional(),
  place: placeSchema.optional(),
})

export const eventSchema = z.discriminatedUnion('kind', [
  cast,
  move,
  item,
  enchantment,
  creature,
  give,
  end,
  destroy,
  absorb,
  spend,
  magicalTravel,
  buyDown,
  death,
  revival,
  note,
])

export type GameEvent = z.infer<typeof eventSchema>
export type EventKind = GameEvent['kind']
export type EventOf<Kind extends EventKind> = Extract<GameEvent, { kind: Kind }>

type KeysOf<T> = T extends unknown ? keyof T : never
type ValueOf<T, Key> = T extends unknown ? (Key extends keyof T ? T[Key] : never) : never
/** Any event, seen with every field that some kind has. For code that treats all kinds alike. */
export type EventFields = Pick<GameEvent, 'id' | 'at' | 'kind'> & {
  [Key in KeysOf<GameEvent>]?: ValueOf<GameEvent, Key>
}
