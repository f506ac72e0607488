import { z } from 'zod'
import { wholeField } from '../campaign/fields'

/** The years after which a calendar's leap rules repeat, added together, may come to this. */
export const LONGEST_LEAP_CYCLE = 1_000_000

const clauseSchema = z.strictObject({
  every: wholeField('A leap interval', 1, LONGEST_LEAP_CYCLE),
  /** What is left on dividing the year by `every`: [0] as a rule, an offset, or a cycle's years. */
  offsets: z
    .array(wholeField('An offset', -1e9, 1e9), 'Enter the offsets, such as 0.')
    .min(1, 'Enter an offset, such as 0.')
    .max(500, 'A leap cycle can list up to 500 years.'),
  /** True for an exception: these years are not leap years. */
  except: z.boolean().optional(),
})
export type YearClause = z.infer<typeof clauseSchema>

/**
 * Picks out years. The first clause that matches a year decides, and no match means no. Years are
 * counted through zero here even where the calendar has none, so that its year −1 counts as 0.
 */
export const yearRuleSchema = z
  .array(clauseSchema, 'Enter a leap interval.')
  .min(1, 'Enter a leap interval.')
  .max(20, 'A leap rule can have up to 20 intervals.')
export type YearRule = YearClause[]

export function everyYears(every: number, offset = 0): YearClause {
  return { every, offsets: [offset] }
}

/** The years after which these rules all repeat together, or Infinity where that is too many. */
export function cycleOf(rules: readonly YearRule[]): number {
  let cycle = 1
  for (const { every } of rules.flat()) {
    cycle *= every / greatestDivisor(cycle, every)
    if (!(cycle <= LONGEST_LEAP_CYCLE)) return Infinity
  }
  return cycle
}

function greatestDivisor(a: number, b: number): number {
  return b > 0 ? greatestDivisor(b, a % b) : a
}

/** Never negative, unlike `%`. */
export function modulo(value: number, divisor: number): number {
  return value - Math.floor(value / divisor) * divisor
}

/** The years that meet all of some rules, tallied once over one cycle so that any count is a sum. */
export class YearSet {
  private readonly cycle: number
  private readonly tally: Int32Array

  constructor(rules: readonly YearRule[]) {
    this.cycle = cycleOf(rules)
    const marks = rules.map((rule) => markYears(rule, this.cycle))
    this.tally = new Int32Array(this.cycle + 1)
    for (let year = 0, count = 0; year < this.cycle; year++) {
      if (marks.every((marked) => marked[year])) count++
      this.tally[year + 1] = count
    }
  }

  get share(): number {
    return this.countBefore(this.cycle) / this.cycle
  }

  has(year: number): boolean {
    return this.countBefore(year + 1) > this.countBefore(year)
  }

  /** How many lie from year 0 up to this year; negative for a year before 0. */
  countBefore(year: number): number {
    const cycles = Math.floor(year / this.cycle)
    const rest = this.tally[year - cycles * this.cycle] as number
    return cycles * (this.tally[this.cycle] as number) + rest
  }
}

function markYears(rule: YearRule, cycle: number): Uint8Array {
  const marked = new Uint8Array(cycle)
  for (const { every, offsets, except } of [...rule].reverse()) {
    for (const first of new Set(offsets.map((offset) => modulo(offset, every)))) {
      for (let year = first; year < cycle; year += every) marked[year] = except ? 0 : 1
    }
  }
  return marked
}
