import { sum } from '../numbers'
import { nameKey } from '../words'
import { CALENDAR_LIMITS, type CalendarDefinition, calendarShapeSchema } from './parts'
import { cycleOf, LONGEST_LEAP_CYCLE, type YearRule } from './year-rule'
import { Years } from './years'

export type { CalendarDefinition }

type Fault = [path: (string | number)[], message: string]

export const calendarSchema = calendarShapeSchema.superRefine(
  (calendar, context) => {
    // Taking only the first matters: dates are checked by building the years, which must be sound.
    const [fault] = faultsIn(calendar)
    if (fault) context.addIssue({ code: 'custom', path: fault[0], message: fault[1] })
  },
  { when: ({ issues }) => issues.length === 0 },
)

function* faultsIn(calendar: CalendarDefinition): Generator<Fault> {
  if (calendar.week.first >= calendar.week.days.length) {
    yield [['week', 'first'], 'The first weekday must be one of the week’s days.']
  }
  yield* monthFaults(calendar)
  yield* leapFaults(calendar)
  const years = new Years(calendar)
  yield* eraFaults(calendar, years)
  const fault = years.faultIn(calendar.start)
  if (fault) yield [['start', fault.field], `The date of Day 1 does not exist. ${fault.message}`]
}

function* monthFaults({ months, week }: CalendarDefinition): Generator<Fault> {
  for (const [index, month] of months.entries()) {
    if (month.days === 0 && !month.leapDays?.length) {
      yield [['months', index, 'days'], `${month.name} needs a length of at least one day.`]
    }
    if ((month.firstWeekday ?? 0) >= (month.weekdays ?? week.days).length) {
      yield [['months', index, 'firstWeekday'], `${month.name} must start on one of the weekdays.`]
    }
  }
  if (sum(months.map((month) => month.leapDays?.length ?? 0)) > CALENDAR_LIMITS.leapDays) {
    yield [['months'], `A calendar can have up to ${CALENDAR_LIMITS.leapDays} leap days.`]
  }
  if (!months.some((month) => month.days > 0 && !month.years)) {
    yield [['months'], 'At least one month must have days in every year.']
  }
}

function* leapFaults({ months }: CalendarDefinition): Generator<Fault> {
  const message = `The leap intervals take over ${LONGEST_LEAP_CYCLE.toLocaleString('en')} years to repeat. Use smaller ones, or ones that divide each other.`
  let total = 0
  const isTooLong = (rules: YearRule[]): boolean => (total += cycleOf(rules)) > LONGEST_LEAP_CYCLE
  for (const [index, month] of months.entries()) {
    const own = month.years ? [month.years] : []
    if (month.years && isTooLong(own)) yield [['months', index, 'years'], message]
    for (const [leap, { years }] of (month.leapDays ?? []).entries()) {
      if (isTooLong([...own, years])) yield [['months', index, 'leapDays', leap, 'years'], message]
    }
  }
}

function* eraFaults({ eras }: CalendarDefinition, years: Years): Generator<Fault> {
  for (const [index, { name, abbreviation, start }] of eras.entries()) {
    const earlier = eras.slice(0, index)
    const label = nameKey(abbreviation ?? name)
    if (earlier.some((era) => nameKey(era.abbreviation ?? era.name) === label)) {
      const field = abbreviation ? 'abbreviation' : 'name'
      yield [['eras', index, field], `Two eras are called “${abbreviation ?? name}”. Rename one.`]
    }
    if (!start && earlier.some((era) => !era.start)) {
      yield [['eras', index, 'start'], `Enter the date on which ${name} starts.`]
    }
    const fault = start && years.faultIn(start)
    if (fault) {
      yield [['eras', index, 'start', fault.field], `${name} cannot start then. ${fault.message}`]
    }
  }
}
