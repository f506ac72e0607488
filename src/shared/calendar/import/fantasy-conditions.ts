import { nameKey } from '../../words'
import type { Calendar } from '../calendar'
import { QUARTERS } from '../moons'
import type { MoonDefinition } from '../parts'
import { dayOf, NO_SUCH_DATE, type Timings, TOO_INVOLVED, UNDATED } from './foreign'
import { hasItems, list, nameOr, numeric, text } from './loose'
import { allTimings, type Pattern } from './pattern'

interface Context {
  calendar: Calendar
  /** The day number of the file's day 0. */
  epoch: number
  moons: MoonDefinition[]
}

const DEEPEST_NESTING = 10
const MOST_CONDITIONS = 100
const MOST_ALTERNATIVES = 24

/** Follows conditions joined by “and” and “or”. Each alternative becomes a timing. */
export function readConditions(conditions: unknown, context: Context): Timings {
  if (!hasItems(conditions)) return UNDATED
  const patterns = readGroup(conditions, context, 0)
  if (!patterns) return TOO_INVOLVED
  const isOneDay = ({ firstDay, lastDay, ...rest }: Pattern): boolean =>
    firstDay !== undefined && firstDay === lastDay && Object.keys(rest).length === 0
  if (patterns.some(({ firstDay }) => Number.isNaN(firstDay))) return NO_SUCH_DATE
  if (patterns.every(isOneDay)) return patterns.map(({ firstDay }) => ({ firstDay }))
  return allTimings(patterns, context.calendar)
}

function readGroup(group: unknown, context: Context, depth: number): Pattern[] | undefined {
  if (!Array.isArray(group) || depth > DEEPEST_NESTING || group.length > MOST_CONDITIONS) {
    return undefined
  }
  // Conditions fold from the right, with no precedence.
  let patterns = readItem(group.at(-1), context, depth)
  for (let index = group.length - 3; patterns && index >= 0; index -= 2) {
    const left = readItem(group[index], context, depth)
    const [operator] = list(group[index + 1])
    if (!left || (operator !== '&&' && operator !== '||')) return undefined
    patterns = operator === '||' ? [...left, ...patterns] : both(left, patterns)
    if (patterns && patterns.length > MOST_ALTERNATIVES) return undefined
  }
  return group.length % 2 === 1 ? patterns : undefined
}

function both(left: Pattern[], right: Pattern[]): Pattern[] | undefined {
  const pairs = left.flatMap((a) => right.map((b) => [a, b] as const))
  if (pairs.some(([a, b]) => Object.keys(a).some((key) => key in b))) return undefined
  return pairs.map(([a, b]) => ({ ...a, ...b }))
}

function readItem(item: unknown, context: Context, depth: number): Pattern[] | undefined {
  const [kind, variant, values] = list(item)
  if (Array.isArray(variant))
    return kind === '' ? readGroup(variant, context, depth + 1) : undefined
  const pattern = readTest(text(kind), numeric(variant), list(values), context)
  return pattern && [pattern]
}

function readTest(
  kind: string,
  variant: number,
  values: unknown[],
  { calendar, epoch, moons }: Context,
): Pattern | undefined {
  const [a = NaN, b = NaN, c = NaN] = values.map((value) => numeric(value))
  switch (`${kind} ${variant}`) {
    case 'Month 0':
      return { month: a }
    case 'Day 0':
      return { day: a }
    case 'Weekday 0': {
      const name = nameKey(nameOr(values[0], ''))
      const named = calendar.definition.week.days.findIndex((day) => nameKey(day) === name)
      return { weekday: named < 0 ? a : named }
    }
    case 'Weekday 2':
      return { weekday: a - 1 }
    case 'Weekday 8':
      return { nth: a }
    case 'Epoch 6': {
      const rule = { kind: 'interval', seconds: a * calendar.seconds.day } as const
      return { rule, anchor: epoch + (b || 0) }
    }
    case 'Moons 0': {
      const phase = QUARTERS[(b / (moons[a]?.steps ?? NaN)) * 4]
      return phase && { rule: { kind: 'moon', moon: a, phase } }
    }
  }
  if (kind === 'Year') return bounded(variant, a, 'firstYear', 'lastYear')
  if (kind === 'Epoch') return bounded(variant, epoch + a, 'firstDay', 'lastDay')
  if (kind !== 'Date') return undefined
  const day = dayOf(calendar, { year: a, month: b, day: c }) ?? NaN
  return bounded(variant, day, 'firstDay', 'lastDay')
}

/** The variants are =, ≠, ≥, ≤, > and <. */
function bounded(
  variant: number,
  value: number,
  first: keyof Pattern,
  last: keyof Pattern,
): Pattern | undefined {
  return [
    { [first]: value, [last]: value },
    undefined,
    { [first]: value },
    { [last]: value },
    { [first]: value + 1 },
    { [last]: value - 1 },
  ][variant]
}
