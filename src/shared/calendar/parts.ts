import { z } from 'zod'
import { nameField, numberField, wholeField } from '../campaign/fields'
import { yearRuleSchema } from './year-rule'

export const CALENDAR_LIMITS = {
  months: 400,
  monthDays: 10_000,
  leapDays: 100,
  weekdays: 400,
  moons: 50,
  moonPhases: 2000,
  eras: 200,
  year: 100_000_000,
} as const

function limitedList<Item extends z.ZodType>(
  item: Item,
  most: number,
  things: string,
): z.ZodArray<Item> {
  return z
    .array(item, `List the ${things}.`)
    .max(most, `A calendar can have up to ${most.toLocaleString('en')} ${things}.`)
}

export const monthIndexSchema = wholeField('A month’s position', 0, CALENDAR_LIMITS.months - 1)
export const weekdayIndexSchema = wholeField('A weekday’s position', 0, CALENDAR_LIMITS.weekdays)
export const dayOfMonthSchema = wholeField('The day', 1, 2 * CALENDAR_LIMITS.monthDays)

/** `month` is a position in the calendar's full list, from 0. `day` counts from 1. */
const dateSchema = z.strictObject(
  {
    year: wholeField('The year', -CALENDAR_LIMITS.year, CALENDAR_LIMITS.year),
    month: monthIndexSchema,
    day: dayOfMonthSchema,
  },
  'Enter a date.',
)
export type CalendarDate = z.infer<typeof dateSchema>

const weekdaysSchema = limitedList(
  nameField('a name for the weekday'),
  CALENDAR_LIMITS.weekdays,
  'weekdays',
).min(1, 'A week needs at least one weekday.')

const leapDaySchema = z.strictObject({
  name: nameField('a name for the leap day').optional(),
  days: wholeField('The number of leap days', 1, CALENDAR_LIMITS.monthDays),
  years: yearRuleSchema,
  /** The day that it follows, with 0 for the month's start. Left out, it ends the month. */
  after: wholeField('The day before a leap day', 0, CALENDAR_LIMITS.monthDays).optional(),
  outsideWeek: z.boolean().optional(),
  /** A weekday that the month's week gains in those years, after this many of the usual ones. */
  addsWeekday: z
    .strictObject({ name: nameField('a name for the weekday'), after: weekdayIndexSchema })
    .optional(),
})
export type LeapDay = z.infer<typeof leapDaySchema>

const monthSchema = z.strictObject({
  name: nameField('a name for the month'),
  abbreviation: nameField('an abbreviation').optional(),
  days: wholeField('A month’s length in days', 0, CALENDAR_LIMITS.monthDays),
  /** Days between months, which “each month” passes over. */
  festival: z.boolean().optional(),
  /** Its days have no weekday, and the week waits for them. */
  outsideWeek: z.boolean().optional(),
  /** Makes it a leap month, which only these years have. */
  years: yearRuleSchema.optional(),
  leapDays: limitedList(leapDaySchema, CALENDAR_LIMITS.leapDays, 'leap days').optional(),
  /** A week of its own, which starts with the month. */
  weekdays: weekdaysSchema.optional(),
  /** Fixes the weekday of its first day, and of no other month's. */
  firstWeekday: weekdayIndexSchema.optional(),
})
export type MonthDefinition = z.infer<typeof monthSchema>

const phaseSchema = z.strictObject({
  name: nameField('a name for the phase').optional(),
  days: numberField('A phase’s length in days', 0, 1e9),
  step: wholeField('A phase’s step', 0, 1000),
})

const moonSchema = z.strictObject({
  name: nameField('a name for the moon'),
  cycle: numberField('A moon’s cycle in days', 0.01, 1e9),
  /** Days from the first day of year 1 to any one new moon. */
  shift: numberField('A moon’s shift in days', -1e15, 1e15),
  /** Equal steps to a cycle. Left out, new, full and the quarters each last the nearest day. */
  steps: wholeField('A moon’s number of phases', 1, 1000).optional(),
  /** Which step a day between two shows. Left out, the nearest. */
  rounding: z.enum(['down', 'up']).optional(),
  /** Phases of unequal length from the start of the cycle, in place of the equal steps. */
  phases: limitedList(phaseSchema, CALENDAR_LIMITS.moonPhases, 'phases to a moon')
    .min(1, 'List at least one phase.')
    .optional(),
  /** The moon stands still on days outside the week. */
  waitsWithWeek: z.boolean().optional(),
})
export type MoonDefinition = z.infer<typeof moonSchema>

const eraSchema = z.strictObject({
  name: nameField('a name for the era'),
  /** Written after the year, as in 1492 DR. */
  abbreviation: nameField('an abbreviation').optional(),
  /** Left out, the era covers all time before the others. */
  start: dateSchema.optional(),
  /** Its years count up from 1, or down to 1 before the next era. Left out, they carry on. */
  numbering: z.enum(['restart', 'countdown']).optional(),
  /** The year is cut short after the era's first day. */
  endsYear: z.boolean().optional(),
})
export type EraDefinition = z.infer<typeof eraSchema>

export const calendarShapeSchema = z.strictObject(
  {
    name: nameField('a name for the calendar'),
    /** Whether a time reads “Day 3 14:05” or “3 March 1492 14:05”. */
    shows: z.enum(['day-numbers', 'dates'], 'Choose whether to show day numbers or dates.'),
    /** The date of the campaign's Day 1. */
    start: dateSchema,
    yearZero: z.boolean('Say whether there is a year 0.'),
    months: limitedList(monthSchema, CALENDAR_LIMITS.months, 'months').min(
      1,
      'A year needs at least one month.',
    ),
    week: z.strictObject({
      days: weekdaysSchema,
      restarts: z.enum(['never', 'each-month', 'each-year'], 'Choose when the week restarts.'),
      /** The weekday that year 1 starts on, and that each restart returns to. */
      first: weekdayIndexSchema,
    }),
    clock: z.strictObject({
      hoursPerDay: wholeField('Hours per day', 1, 1000),
      minutesPerHour: wholeField('Minutes per hour', 1, 1000),
      secondsPerMinute: wholeField('Seconds per minute', 1, 1000),
    }),
    moons: limitedList(moonSchema, CALENDAR_LIMITS.moons, 'moons'),
    eras: limitedList(eraSchema, CALENDAR_LIMITS.eras, 'eras'),
  },
  'That is not a calendar.',
)
export type CalendarDefinition = z.infer<typeof calendarShapeSchema>
