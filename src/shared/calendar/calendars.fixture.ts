import fc from 'fast-check'
import { Refusal } from '../refusal'
import { Calendar } from './calendar'
import { type CalendarDefinition, calendarSchema } from './definition'
import type { MonthDefinition } from './parts'
import { defaultCalendar, EARTH_CLOCK } from './presets'

export const gregorian = new Calendar({ ...defaultCalendar, shows: 'dates' })

const weekOf = (length: number) => Array.from({ length }, (_, index) => `W${index + 1}`)

/** Months A, B and C of 10 days, and a festival F after A. A1 of year 1 is W1. */
export function definitionT(
  festival: Partial<MonthDefinition> = {},
  weekdays = 7,
): CalendarDefinition {
  return {
    name: 'T',
    shows: 'dates',
    start: { year: 1, month: 0, day: 1 },
    yearZero: false,
    months: [
      { name: 'A', days: 10 },
      { name: 'F', days: 1, festival: true, outsideWeek: true, ...festival },
      { name: 'B', days: 10 },
      { name: 'C', days: 10 },
    ],
    week: { days: weekOf(weekdays), restarts: 'never', first: 0 },
    clock: EARTH_CLOCK,
    moons: [],
    eras: [],
  }
}

export function calendarT(changes: Partial<CalendarDefinition> = {}) {
  return new Calendar(calendarSchema.parse({ ...definitionT(), ...changes }))
}

/** Undefined where the work is done. Any other error is thrown on. */
export function refusalOf(work: () => unknown) {
  try {
    work()
    return undefined
  } catch (error) {
    if (error instanceof Refusal) return error
    throw error
  }
}

const whole = (min: number, max: number) => fc.integer({ min, max })
const sometimes = <T>(value: fc.Arbitrary<T>) => fc.oneof(fc.constant(undefined), value)

const yearRule = fc.array(
  fc.record({
    every: whole(1, 9),
    offsets: fc.array(whole(-5, 12), { minLength: 1, maxLength: 3 }),
    except: fc.boolean(),
  }),
  { minLength: 1, maxLength: 3 },
)

const NAMES = [
  'Frost',
  'Frostfall',
  'Frost Year',
  'Frost (Deep)',
  'Month 3',
  'Month',
  '7',
  'Day',
  'The Long Night',
]
const ODD_NAMES = [
  'Night of Stars',
  'Éclair',
  'Sun-Up',
  'May',
  'Mayday',
  'Noon',
  'Second',
  'D',
  '霜月',
]

const month = fc.record({
  name: fc.constantFrom(...NAMES, ...ODD_NAMES),
  days: fc.oneof(fc.constant(1), whole(1, 12)),
  festival: fc.boolean(),
  outsideWeek: sometimes(fc.boolean()),
  years: sometimes(yearRule),
  leapDays: fc.array(
    fc.record({
      days: whole(1, 3),
      years: yearRule,
      after: sometimes(whole(0, 13)),
      outsideWeek: fc.boolean(),
    }),
    { maxLength: 2 },
  ),
})

const moon = fc.record({
  name: fc.constant('Pale'),
  cycle: whole(40, 300).map((tenths) => tenths / 10),
  shift: whole(-200, 200).map((tenths) => tenths / 10),
  waitsWithWeek: fc.boolean(),
})

const date = fc.record({ year: whole(-9, 9), month: whole(0, 3), day: whole(1, 3) })

const era = (name: string, start: fc.Arbitrary<unknown>) =>
  fc.record({
    name: fc.constant(name),
    start,
    numbering: fc.constantFrom(undefined, 'restart', 'countdown'),
    endsYear: fc.boolean(),
  })

export const anyCalendar = fc
  .record({
    name: fc.constant('Random'),
    shows: fc.constant('dates'),
    start: date,
    yearZero: fc.boolean(),
    months: fc.array(month, { minLength: 1, maxLength: 6 }),
    week: whole(1, 9).chain((length) =>
      fc.record({
        days: fc.constant(weekOf(length)),
        restarts: fc.constantFrom('never', 'each-month', 'each-year'),
        first: whole(0, length - 1),
      }),
    ),
    clock: fc.record({
      hoursPerDay: whole(1, 120),
      minutesPerHour: whole(1, 120),
      secondsPerMinute: whole(1, 120),
    }),
    moons: fc.tuple(moon),
    eras: fc.oneof(
      fc.constant([]),
      fc.tuple(era('Dawn', fc.constant(undefined)), era('Age 2', date)),
      fc.tuple(era('Old Age', date), era('Age', date)),
    ),
  })
  .map((definition) => calendarSchema.safeParse(definition).data)
  .filter((definition) => definition !== undefined)
  .map((definition) => new Calendar(definition as CalendarDefinition))

/** Text made of the pieces that times, durations and repeats are made of. */
export const anyTyping = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc
    .array(
      fc.oneof(
        fc.constantFrom(...' ,.:-/+#(t'.split(''), ' ', ' ', ' ', '9'.repeat(400), '1/0'),
        fc.constantFrom(...'day march mon of ago in now pm h m d rounds every last'.split(' ')),
        fc.constantFrom('full moon', 'each month', 'month #', 'weekday #', 'constructor', 'frost'),
        fc.nat(40).map(String),
        fc.maxSafeNat().map(String),
      ),
      { maxLength: 8 },
    )
    .chain((pieces) => fc.constantFrom(pieces.join(''), pieces.join(' '))),
)
