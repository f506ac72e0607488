import { z } from 'zod'
import { FURTHEST_MOMENT, wholeField } from '../campaign/fields'
import { QUARTERS } from './moons'
import { CALENDAR_LIMITS, dayOfMonthSchema, monthIndexSchema, weekdayIndexSchema } from './parts'

/** Weekdays, months and moons are positions in the calendar's lists, so renaming one is safe. */
export const repeatRuleSchema = z.discriminatedUnion(
  'kind',
  [
    z.strictObject({
      kind: z.literal('interval'),
      seconds: z
        .int('An interval is a whole number of seconds.')
        .min(6, 'The shortest repeat is one round.')
        .max(FURTHEST_MOMENT, 'That interval is too long.'),
    }),
    z.strictObject({
      kind: z.literal('weekdays'),
      weekdays: z
        .array(weekdayIndexSchema)
        .min(1, 'Choose at least one weekday.')
        .max(CALENDAR_LIMITS.weekdays, 'Choose each weekday only once.'),
    }),
    /** With no month, it is each month that is not a festival. */
    z.strictObject({
      kind: z.literal('date'),
      day: dayOfMonthSchema,
      month: monthIndexSchema.optional(),
    }),
    z.strictObject({
      kind: z.literal('nth-weekday'),
      nth: z.union([wholeField('The week of the month', 1, 10_000), z.literal('last')]),
      weekday: weekdayIndexSchema,
      month: monthIndexSchema.optional(),
    }),
    z.strictObject({
      kind: z.literal('moon'),
      moon: wholeField('A moon’s position', 0, CALENDAR_LIMITS.moons - 1),
      phase: z.enum(QUARTERS, 'Choose a phase of the moon.'),
    }),
  ],
  'Choose how it repeats.',
)
export type RepeatRule = z.infer<typeof repeatRuleSchema>
export type RuleOf<Kind extends RepeatRule['kind']> = Extract<RepeatRule, { kind: Kind }>
export type DayRule = Exclude<RepeatRule, { kind: 'interval' }>
