import { settle } from '../numbers'
import type { HouseRules } from './house-rules'

export type RuleName = keyof HouseRules

export const RULE_GROUPS = [
  'What is in play',
  'Residue',
  'DCs and bands',
  'Detect Magic',
  'Absorbing',
  'Feeling magic',
  'Conditions',
] as const
export type RuleGroup = (typeof RULE_GROUPS)[number]

export interface RuleWords {
  group: RuleGroup
  label: string
  hint: string
  /** Who gives its default. Left out, it is our own ruling. */
  source?: 'Hökaland' | 'Borigon' | 'SRD'
  /** A share is stored from 0 to 1, and typed as '%'. */
  unit?: string
}

function inGroup<Name extends RuleName>(
  group: RuleGroup,
  rules: Record<Name, Omit<RuleWords, 'group'>>,
): Record<Name, RuleWords> {
  const entries = Object.entries<Omit<RuleWords, 'group'>>(rules)
  const grouped = entries.map(([name, words]) => [name, { group, ...words }])
  return Object.fromEntries(grouped) as Record<Name, RuleWords>
}

/** Every house rule in the GM's words, in the order in which the editor shows them. */
export const RULE_WORDS: Record<RuleName, RuleWords> = {
  ...inGroup('What is in play', {
    residue: {
      label: 'Spells leave residue',
      hint: 'Auras, Detect Magic and absorbing.',
      source: 'Hökaland',
    },
    witnesses: {
      label: 'Magic has witnesses',
      hint: 'Who feels a casting, and the conditions it leaves.',
      source: 'Borigon',
    },
  }),
  ...inGroup('Residue', {
    halfLifePerTwinkle: {
      label: 'Half-life for each twinkle',
      hint: 'Raise it to make every clue last longer.',
      unit: 'minutes',
      source: 'Hökaland',
    },
    smoothDecay: {
      label: 'Residue fades smoothly',
      hint: 'Off, it holds steady and halves all at once.',
    },
    cantripLevel: {
      label: 'A level 0 spell counts as level',
      hint: 'Otherwise its power would be nothing.',
    },
    cloudRadius: {
      label: 'Radius of a cloud',
      hint: 'Unless the casting has its own.',
      unit: 'ft',
    },
    carriedRadius: {
      label: 'Radius of a carried aura',
      hint: 'Clinging, trails and active magic on someone.',
      unit: 'ft',
    },
    clingingShare: {
      label: 'Share that clings',
      hint: 'Of a new cloud, to each person or object in it.',
      unit: '%',
    },
    clingsToCasterAndTarget: {
      label: 'It always clings to caster and target',
      hint: 'Even when they stand outside the cloud.',
    },
    trailShare: {
      label: 'Share left as a trail',
      hint: 'Of active magic, in each place that its bearer leaves.',
      unit: '%',
    },
    spentBelow: {
      label: 'Residue is spent below',
      hint: 'It then leaves maps, lists and sums.',
      unit: 'twinkles',
    },
  }),
  ...inGroup('DCs and bands', {
    dcTable: {
      label: 'DC table',
      hint: 'The five rows are those of Hökaland’s example. What lies between and beyond them is ours.',
      source: 'Hökaland',
    },
    dcSteps: {
      label: 'DCs go in steps',
      hint: 'Each row’s DC holds up to the next row, as in a printed table.',
    },
    activeDcCap: {
      label: 'Highest DC of active magic',
      hint: 'So that a common potion is not next to invisible.',
    },
    bandStarts: {
      label: 'Bands',
      hint: 'The twinkles at which each begins. Anything weaker is a Trace.',
    },
  }),
  ...inGroup('Detect Magic', {
    scanRange: {
      label: 'Range',
      hint: 'A quarter circle, or all round on a turn about.',
      unit: 'ft',
      source: 'SRD',
    },
    leaveOutCarried: {
      label: 'Leave out what the scanner carries',
      hint: 'Their own gear, and what clings to them.',
    },
    leaveOutParty: {
      label: 'Leave out the party’s own magic',
      hint: 'The active magic that it bears and its trails, when a player character scans.',
    },
    schoolMargin: {
      label: 'Margin for school and age',
      hint: 'How far above an aura’s DC the result must be.',
    },
    spellMargin: { label: 'Margin for the spell', hint: 'The same, to learn which spell it was.' },
    bandOnly: {
      label: 'Tell players the band alone',
      hint: 'Off, they also hear roughly how many twinkles.',
    },
  }),
  ...inGroup('Absorbing', {
    absorbPerCasterLevel: {
      label: 'Taken for each caster level',
      hint: 'The most from one successful round.',
      unit: 'twinkles',
    },
    poolTakesAllResidue: {
      label: 'Clinging and trails fill the pool too',
      hint: 'On, pacing about with a wand is endless fuel.',
    },
    leastUsefulGain: {
      label: 'Least useful amount',
      hint: 'Less than this is erased, and never reaches the pool.',
      unit: 'twinkles',
    },
    poolLapseDays: {
      label: 'A gain lapses after',
      hint: 'Spending takes the oldest first.',
      unit: 'days',
    },
  }),
  ...inGroup('Feeling magic', {
    effectPerLevel: {
      label: 'Effect for each spell level',
      hint: 'Unless the casting has its own effect.',
    },
    cantripEffect: {
      label: 'Effect of a level 0 spell',
      hint: 'Unless the casting has its own effect.',
    },
    effectPerSpark: { label: 'Effect for each spark', hint: 'When an item is destroyed.' },
    distanceCosts: {
      label: 'Distance costs',
      hint: 'The effect is divided by the cost, and rounded down.',
      source: 'Borigon',
    },
    senseDie: {
      label: 'Die for sensing',
      hint: 'Rolled with skill and felt effect added.',
      unit: 'sides',
    },
    senseTarget: { label: 'Target for sensing', hint: 'The total at which a witness feels it.' },
    leastEffectToRoll: {
      label: 'Least felt effect to roll for',
      hint: 'Below it, nobody gets a roll.',
    },
  }),
  ...inGroup('Conditions', {
    nonmagicalUpToMp: {
      label: 'Nonmagical up to',
      hint: 'Magic marks only the nonmagical, and never a trained magician.',
      unit: 'MP',
    },
    leastImmediateEffect: {
      label: 'Least effect that marks',
      hint: 'For those at the nearest distance.',
    },
    conditionsForAllWhoFeel: {
      label: 'It marks all who feel it',
      hint: 'Off, it marks only those at the nearest distance.',
    },
    hpPerEffect: {
      label: 'HP for each point of felt effect',
      hint: 'A condition loses 1 HP a day.',
    },
    permanentHp: {
      label: 'A permanent condition',
      hint: 'From astral or other magical travel.',
      unit: 'HP',
    },
  }),
}

export const RULE_NAMES = Object.keys(RULE_WORDS) as RuleName[]

/** How much of the stored value one typed unit is. */
export function storedPerUnit(name: RuleName): number {
  return RULE_WORDS[name].unit === '%' ? 0.01 : 1
}

export function ruleValueText(name: RuleName, rules: HouseRules): string {
  const value = rules[name]
  const { unit } = RULE_WORDS[name]
  if (typeof value === 'boolean') return value ? 'on' : 'off'
  if (typeof value === 'number') {
    const typed = settle(value / storedPerUnit(name))
    if (!unit || unit === '%') return `${typed}${unit ?? ''}`
    return `${typed} ${typed === 1 ? unit.replace(/s$/, '') : unit}`
  }
  return value
    .map((entry) => (typeof entry === 'number' ? entry : `${entry.twinkles} → DC ${entry.dc}`))
    .join(', ')
}

export function rulesThatDiffer(rules: HouseRules, others: HouseRules): RuleName[] {
  return RULE_NAMES.filter((name) => ruleValueText(name, rules) !== ruleValueText(name, others))
}
