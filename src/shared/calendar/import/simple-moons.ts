import type { Calendar } from '../calendar'
import { CALENDAR_LIMITS, type MoonDefinition } from '../parts'
import { modulo, type YearRule, YearSet } from '../year-rule'
import { nearestDate } from './foreign'
import { type Loose, nameOr, numeric, record, records, text } from './loose'

interface Context {
  calendar: Calendar
  thisYear: number
  leapYears?: YearRule
}

const ICONS = [
  'new',
  'waxing-crescent',
  'first-quarter',
  'waxing-gibbous',
  'full',
  'waning-gibbous',
  'last-quarter',
  'waning-crescent',
]

export function hasReset(moon: Loose): boolean {
  return ['leap-year', 'x-years'].includes(text(record(moon.firstNewMoon).yearReset))
}

/** A moon of Simple Calendar's, as it stands in the file's current year. */
export function readMoon(moon: Loose, index: number, context: Context): MoonDefinition {
  const first = record(moon.firstNewMoon)
  const { year, lead } = referenceOf(first, context)
  const month = nearestDate(context.calendar, { year, month: numeric(first.month, 0), day: 1 })
  const newMoon = month ? context.calendar.dayNumberOf(month) + numeric(first.day, 0) : 0
  const given = records(moon.phases, CALENDAR_LIMITS.moonPhases, 'phases to a moon')
  const phases = given.map((phase, position) => {
    const icon = ICONS.indexOf(text(phase.icon))
    return {
      name: nameOr(phase.name, `Phase ${position + 1}`),
      days: Math.max(0, numeric(phase.length, 0)),
      step: icon < 0 ? Math.floor((position / given.length) * ICONS.length) : icon,
    }
  })
  return {
    name: nameOr(moon.name, `Moon ${index + 1}`),
    cycle: numeric(moon.cycleLength),
    shift: newMoon - lead - numeric(moon.cycleDayAdjust, 0),
    ...(phases.length > 0 && { phases }),
  }
}

/** The year of the new moon that is counted from, and the part of a day that is added. */
function referenceOf(
  first: Loose,
  { thisYear, leapYears }: Context,
): { year: number; lead: number } {
  const stored = { year: numeric(first.year, 0), lead: 0 }
  if (first.yearReset === 'x-years') {
    const every = numeric(first.yearX)
    const since = modulo(thisYear, every)
    return since > 0 ? { year: thisYear - since, lead: since / every } : stored
  }
  const every = leapYears?.at(-1)?.every
  if (first.yearReset !== 'leap-year' || !every) return stored
  const leaps = new YearSet([leapYears])
  let since = 0
  while (since < 2 * every && !leaps.has(thisYear - since)) since++
  return { year: thisYear - since, lead: since / every }
}
