import { z } from 'zod'
import { positiveField, wholeField } from '../campaign/fields'
import { FEET_PER_UNIT } from '../campaign/map'
import { settle } from '../numbers'
import { NUMBER_WORDS } from '../words'

const TIME_UNITS = ['second', 'round', 'minute', 'hour', 'day', 'week'] as const
const KEYWORDS = ['instantaneous', 'permanent', 'concentration'] as const

/** An amount, taken once or once for every `perLevels` caster levels. */
const growth = {
  amount: positiveField('An amount', 1e6),
  perLevels: wholeField('The number of levels', 1, 100).optional(),
}

export const durationFormulaSchema = z.union([
  z.enum(KEYWORDS),
  z
    .array(z.strictObject({ ...growth, unit: z.enum(TIME_UNITS) }))
    .min(1)
    .max(10),
])
export type DurationFormula = z.infer<typeof durationFormulaSchema>

/** Amounts are in feet. */
export const radiusFormulaSchema = z.array(z.strictObject(growth)).min(1).max(10)
export type RadiusFormula = z.infer<typeof radiusFormulaSchema>
type Term = RadiusFormula[number]

const NUMBERS = new Map([
  ...NUMBER_WORDS.map((word, index) => [word, index + 1] as const),
  ['twenty', 20],
  ['thirty', 30],
  ['sixty', 60],
])

/** A stat line is a few words. Anything after this many characters is prose. */
const LONGEST_LINE = 300
const AMOUNT = String.raw`(\d+d\d+(?:\+\d+)?|\d+(?:[.,]\d+)?)`
const PER_LEVEL = String.raw`( ?(?:/|per) ?(\d+)? ?(?:caster )?(?:levels?|lvl?s?|cl)\b)?`
const termPattern = (units: string): RegExp =>
  new RegExp(
    String.raw`${AMOUNT}[ -]?(?:full )?(${units})(?![a-z])\.?(?:- ?radius)?${PER_LEVEL}`,
    'g',
  )
const TIME_TERM = termPattern(
  's|secs?|seconds?|r|rn?ds?|rounds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|wks?|weeks?',
)
const LENGTH_TERM = termPattern("ft|feet|foot|'|mi|miles?|m|metres?|meters?|km")

function tidy(text: string): string {
  return text
    .slice(0, LONGEST_LINE)
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/(\d),(?=\d{3}\b)/g, '$1')
    .replace(/[a-z]+/g, (word) => String(NUMBERS.get(word) ?? word))
    .trim()
}

/** Dice count as their average, rounded down. */
function amountOf(text: string): number {
  const [count = 0, sides, bonus = 0] = text.replace(',', '.').split(/[d+]/).map(Number)
  return sides === undefined ? count : Math.floor((count * (sides + 1)) / 2) + bonus
}

/** The first sum in a stat line. What follows an "or" is an alternative, and is left out. */
function firstSum(line: string, pattern: RegExp): (Term & { unit: string })[] {
  const terms = []
  let end = 0
  for (const match of line.matchAll(pattern)) {
    if (terms.length > 0 && !/^ ?(\+|plus|and)? ?$/.test(line.slice(end, match.index))) break
    const [whole, amount = '', unit = '', grows, levels = 1] = match
    terms.push({ amount: amountOf(amount), unit, ...(grows && { perLevels: Number(levels) }) })
    end = match.index + whole.length
  }
  return terms
}

/** Reads a stat line such as "Concentration, up to 1 min./level (D)", if it gives a time. */
export function readDurationFormula(text: string): DurationFormula | undefined {
  const line = tidy(text)
  if (line.startsWith('inst')) return 'instantaneous'
  if (line.startsWith('perm')) return 'permanent'
  const terms = firstSum(line, TIME_TERM).map((term) => ({
    ...term,
    unit: TIME_UNITS.find((unit) => unit[0] === term.unit[0]),
  }))
  if (terms.length === 0) return line.startsWith('conc') ? 'concentration' : undefined
  return durationFormulaSchema.safeParse(terms).data
}

function feetIn(unit: string): number {
  if (unit.startsWith('mi')) return FEET_PER_UNIT.mi
  if (unit === 'km') return FEET_PER_UNIT.km
  return unit.startsWith('m') ? FEET_PER_UNIT.m : 1
}

/** Reads a stat line such as "20-ft.-radius spread". Cones, lines and cubes have no radius. */
export function readRadiusFormula(text: string): RadiusFormula | undefined {
  const line = tidy(text).replace(/^[\d.,]+$/, '$& ft')
  const rest = line.replace(LENGTH_TERM, '#')
  const isRound = /radius|sphere|within (a )?#|# (burst|spread|emanation)|^[# +]+$/
  if (!line.includes('radius') && !isRound.test(rest)) return undefined
  const terms = firstSum(line, LENGTH_TERM).map(({ unit, ...term }) => ({
    ...term,
    amount: settle(term.amount * feetIn(unit)),
  }))
  return radiusFormulaSchema.safeParse(terms).data
}

function formatTerm({ amount, perLevels }: Term, unit: string): string {
  const growth = perLevels === 1 ? '/level' : `/${perLevels} levels`
  return `${Number(amount.toFixed(2))} ${unit}${perLevels ? growth : ''}`
}

export function formatDurationFormula(formula: DurationFormula | undefined): string {
  if (typeof formula !== 'object') return formula ?? ''
  return formula
    .map((term) => formatTerm(term, term.amount === 1 ? term.unit : `${term.unit}s`))
    .join(' + ')
}

export function formatRadiusFormula(formula: RadiusFormula = []): string {
  return formula.map((term) => formatTerm(term, 'ft')).join(' + ')
}

export function amountAt({ amount, perLevels }: Term, casterLevel: number): number {
  return perLevels ? amount * Math.floor(casterLevel / perLevels) : amount
}
