import { settle } from '../numbers'
import type { MoonDefinition } from './parts'
import { modulo } from './year-rule'

export const QUARTERS = ['new moon', 'first quarter', 'full moon', 'last quarter'] as const
export type Quarter = (typeof QUARTERS)[number]

const PHASE_NAMES = [
  'New moon',
  'Waxing crescent',
  'First quarter',
  'Waxing gibbous',
  'Full moon',
  'Waning gibbous',
  'Last quarter',
  'Waning crescent',
]

export interface MoonPhase {
  moon: string
  name: string
  /** How far through its cycle the moon looks: 0 is new and 0.5 full. */
  fraction: number
  step: number
  steps: number
}

/** `day` counts from the first day of year 1. */
export function phaseOn(moon: MoonDefinition, day: number): MoonPhase {
  const steps = stepsOf(moon)
  const age = ageOn(moon, day)
  const own = moon.phases && ownPhase(moon.phases, age)
  const step = (own?.step ?? stepAt(moon, age)) % steps
  const name = own?.name ?? (PHASE_NAMES[eighthOf(step / steps)] as string)
  return { moon: moon.name, name, fraction: own ? step / steps : age / moon.cycle, step, steps }
}

/** The first day from this one that marks the quarter, or Infinity if the moon never shows it. */
export function nextQuarter(moon: MoonDefinition, quarter: Quarter, day: number): number {
  const waits = agesOf(moon, QUARTERS.indexOf(quarter) / 4).map((age) => {
    // The quarter belongs to the first day that is at or past its age.
    const since = ageOn(moon, day - 1 - age)
    return Math.max(0, Math.ceil(settle(moon.cycle - since)) - 1)
  })
  return day + Math.min(...waits)
}

function stepsOf(moon: MoonDefinition): number {
  return moon.steps ?? PHASE_NAMES.length
}

function ageOn({ shift, cycle }: MoonDefinition, day: number): number {
  const age = settle(modulo(day - shift, cycle))
  return age > 0 && age < settle(cycle) ? age : 0
}

function ownPhase<Phase extends { days: number }>(phases: Phase[], age: number): Phase | undefined {
  let end = 0
  return phases.find(({ days }) => age < settle((end += days))) ?? phases[0]
}

function stepAt({ cycle, steps, rounding }: MoonDefinition, age: number): number {
  if (steps === undefined) {
    const quarters = Math.floor(settle(((age + 0.5) / cycle) * 4))
    return quarters * 2 + (settle(age + 0.5 - (quarters * cycle) / 4) < 1 ? 0 : 1)
  }
  const round = { down: Math.floor, up: Math.ceil, nearest: Math.round }[rounding ?? 'nearest']
  return round(settle((age / cycle) * steps))
}

/** Only an exact quarter takes a quarter's name. */
function eighthOf(fraction: number): number {
  return Math.floor(fraction * 4) + Math.ceil(fraction * 4)
}

function agesOf(moon: MoonDefinition, fraction: number): number[] {
  if (!moon.phases) {
    const lead = { down: 0, up: 1 - 1e-6, nearest: 0.5 }[(moon.steps && moon.rounding) || 'nearest']
    return [fraction * moon.cycle - lead]
  }
  const step = Math.round(fraction * stepsOf(moon))
  const ages: number[] = []
  let age = 0
  let previous = moon.phases.length > 1 ? moon.phases.at(-1) : undefined
  for (const phase of moon.phases) {
    if (phase.step === step && previous?.step !== step) ages.push(age)
    age += phase.days
    previous = phase
  }
  return ages
}
