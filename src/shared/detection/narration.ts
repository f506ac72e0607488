import { FEET_PER_UNIT, shortUnit, type Unit } from '../campaign/map'
import type { PerceivedAura, Perception } from '../campaign/scan'
import { capitalised, figure, listedBriefly } from '../words'
import { bearing, compassPoint } from './area'

const SMALL_NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine']

/** What to read aloud after each round. It has only what the character learned to work from. */
export function narrate({ present, tally, auras }: Perception, unit: Unit): string[][] {
  if (!present) return [['You sense no magic here.']]
  const rounds = [['There is magic here.']]
  if (tally) rounds.push([describeTally(tally)])
  if (auras.length > 0) rounds.push(auras.map((aura) => describeAura(aura, unit)))
  return rounds
}

function inWords(count: number): string {
  return SMALL_NUMBERS[count] ?? figure(count)
}

export function describeTally({ live, residue, band }: NonNullable<Perception['tally']>): string {
  const total = live + residue
  if (total === 0) return `You cannot tell one aura from another. Taken together, they are ${band}.`
  if (total === 1) {
    return `You make out one aura, and it is ${live ? 'live magic' : 'residue'}. It is ${band}.`
  }
  const all = total === 2 ? 'both' : 'all'
  let kinds = `${inWords(live)} live and ${inWords(residue)} residue`
  if (live === 0 || residue === 0) kinds = `${all} ${live ? 'live magic' : 'residue'}`
  return `You make out ${inWords(total)} auras, ${kinds}. The strongest is ${band}.`
}

export function describeAura(aura: PerceivedAura, unit: Unit): string {
  const { band, live, carrier, alsoOn = [], twinkles, school, spell, age, power } = aura
  const strength = twinkles ? `, ${inTwinkles(twinkles)} strong,` : ''
  const where = whereabouts(aura, unit)
  const predicate = carrier
    ? `${live ? 'comes from' : 'clings to'} ${carrier}, ${where}`
    : `${live ? 'is at work' : 'hangs in the air'} ${where}`
  const traits = [school && `its school is ${school}`, age && `it is ${age} old`]
    .filter(Boolean)
    .join(', and ')
  // Live magic has not faded, so its first strength would only repeat its present one.
  const source = carrier ? 'its source' : 'it'
  const height = power && !live ? `; at its height ${source} held ${inTwinkles(power)}` : ''
  return [
    `${band} ${live ? 'live magic' : 'residue'}${strength} ${predicate}.`,
    alsoOn.length > 0 && `It clings just as strongly to ${listedBriefly(alsoOn)}.`,
    aura.destroyedItem && 'It was let loose when a magic item was destroyed.',
    traits && `${capitalised(traits)}${height}.`,
    spell && `You recognise ${spell}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

function inTwinkles(bracket: string): string {
  return bracket === 'under 1' ? 'less than a twinkle' : `${bracket} twinkles`
}

function whereabouts({ east, south }: PerceivedAura, unit: Unit): string {
  const feet = Math.hypot(east, south)
  if (feet < 5) return 'right where you stand'
  const direction = compassPoint(bearing(east, south))
  const distance =
    shortUnit(unit) === 'm'
      ? `${figure(Math.round(feet / FEET_PER_UNIT.m))} metres`
      : `${figure(Math.round(feet / 5) * 5)} feet`
  return `about ${distance} to the ${direction}`
}
