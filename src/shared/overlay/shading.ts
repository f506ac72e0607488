import { settle } from '../numbers'
import { BAND_COLOURS } from '../rules/band-colours'
import { spellcraftChance } from '../rules/check'
import { bandIndexOf, dcOf } from '../rules/dc'
import { BANDS, type HouseRules } from '../rules/house-rules'
import { SCHOOLS } from '../spells/spell'
import { schoolOf } from '../detection/survey'
import type { Aura } from '../world/aura'

export interface Shade {
  label: string
  colour: string
  /** From 0 to 1. A heavier shade is more opaque, with larger dots and a wider outline. */
  weight: number
}

/** How sums of twinkles become shades. Shade 0 is bare ground, and shade n is `shades[n - 1]`. */
export interface Shading {
  shades: readonly Shade[]
  /** The rising totals at which the shade can change. The first parts something from nothing. */
  steps: readonly number[]
  /** Twinkles are also summed apart in each channel. With one, the shade is the steps passed. */
  channels: number
  channelOf: (aura: Aura) => number
  shadeOf: (stepsPassed: number, totals: ArrayLike<number>) => number
}

const MOST_TWINKLES = 1e12
const BISECTIONS = 100

/** Finds where a rule's rank first reaches each level, so that the overlay never restates a rule. */
function stepsOf(rank: (twinkles: number) => number, ranks: number, rules: HouseRules): number[] {
  const least = rules.spentBelow / 2
  return Array.from({ length: ranks }, (_, level) => {
    if (rank(least) >= level) return least
    if (rank(MOST_TWINKLES) < level) return Infinity
    let [low, high] = [least, MOST_TWINKLES]
    for (let round = 0; round < BISECTIONS; round++) {
      const middle = (low + high) / 2
      if (rank(middle) >= level) high = middle
      else low = middle
    }
    return high
  })
}

const bandWeight = (index: number): number => index / (BANDS.length - 1)

export function bandShading(rules: HouseRules): Shading {
  return {
    shades: BANDS.map((band, index) => ({
      label: band,
      colour: BAND_COLOURS[band],
      weight: bandWeight(index),
    })),
    steps: stepsOf((twinkles) => bandIndexOf(twinkles, rules), BANDS.length, rules),
    channels: 1,
    channelOf: () => 0,
    shadeOf: (stepsPassed) => stepsPassed,
  }
}

const SCHOOL_COLOURS = {
  Abjuration: '#6fb4ff',
  Conjuration: '#ffd95e',
  Divination: '#9df2ee',
  Enchantment: '#ff8fd0',
  Evocation: '#ff6b57',
  Illusion: '#ab84ff',
  Necromancy: '#6fd46a',
  Transmutation: '#ffa64d',
  Universal: '#ffffff',
  'Other or none': '#9aa0ad',
} satisfies Record<(typeof SCHOOLS)[number] | 'Other or none', string>

/** The colour is that of the school with the most twinkles, and the weight that of the sum's band. */
export function schoolShading(rules: HouseRules): Shading {
  const schools = Object.entries(SCHOOL_COLOURS)
  const channels = new Map<string | undefined, number>(SCHOOLS.map((name, index) => [name, index]))
  return {
    shades: schools.flatMap(([label, colour]) =>
      BANDS.map((_, index) => ({ label, colour, weight: bandWeight(index) })),
    ),
    steps: bandShading(rules).steps,
    channels: schools.length,
    channelOf: (aura) => channels.get(schoolOf(aura.part.origin)) ?? SCHOOLS.length,
    shadeOf(stepsPassed, totals) {
      let leader = 0
      for (let school = 1; school < totals.length; school++) {
        const lead = (totals[school] as number) - (totals[leader] as number)
        if (lead > 0 && settle(lead) > 0) leader = school
      }
      return leader * BANDS.length + stepsPassed
    },
  }
}

const CHANCES = [
  { from: 0, label: 'No chance', colour: '#7d8496' },
  { from: 0.05, label: '5 to 20%', colour: '#3f7fd9' },
  { from: 0.25, label: '25 to 45%', colour: '#2fc0c9' },
  { from: 0.5, label: '50 to 70%', colour: '#7be68a' },
  { from: 0.75, label: '75% or more', colour: '#f6f57a' },
]

/** By the chance that a check with this Spellcraft notices the sum. */
export function chanceShading(spellcraft: number, rules: HouseRules): Shading {
  const rankOf = (dc: number): number =>
    CHANCES.findLastIndex(({ from }) => spellcraftChance(spellcraft, dc) >= from)
  const steps = stepsOf((twinkles) => rankOf(dcOf(twinkles, false, rules)), CHANCES.length, rules)
  const leastIfLive = rankOf(rules.activeDcCap) + 1
  return {
    shades: CHANCES.map(({ label, colour }, index) => ({
      label,
      colour,
      weight: index / CHANCES.length,
    })),
    steps,
    channels: 2,
    channelOf: (aura) => Number(aura.kind === 'active'),
    shadeOf: (stepsPassed, totals) =>
      (totals[1] as number) >= (steps[0] as number)
        ? Math.max(stepsPassed, leastIfLive)
        : stepsPassed,
  }
}

/** The shade of a spot, given what stands for each origin there. */
export function shadeFor(auras: readonly Aura[], shading: Shading): Shade | undefined {
  const totals = new Array<number>(shading.channels).fill(0)
  let total = 0
  for (const aura of auras) {
    const channel = shading.channelOf(aura)
    totals[channel] = (totals[channel] as number) + aura.twinkles
    total += aura.twinkles
  }
  const stepsPassed = shading.steps.filter((step) => total >= step).length
  return stepsPassed > 0 ? shading.shades[shading.shadeOf(stepsPassed, totals) - 1] : undefined
}
