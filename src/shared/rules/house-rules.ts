import { z } from 'zod'
import { numberField, positiveField, wholeField } from '../campaign/fields'

export const BANDS = ['Trace', 'Dim', 'Faint', 'Moderate', 'Strong', 'Overwhelming'] as const
export type Band = (typeof BANDS)[number]

/** The five points that Hökaland's worked example fixes, weakest first. */
export const HOKALAND_POINTS = [
  { twinkles: 0.703125, dc: 33 },
  { twinkles: 2.8125, dc: 21 },
  { twinkles: 11.25, dc: 12 },
  { twinkles: 22.5, dc: 3 },
  { twinkles: 45, dc: -2 },
]

/** Refuses each item that does not follow the one before, so that a form can point at it. */
function everyStep<T>(
  holds: (before: T, after: T) => boolean,
  message: string,
  ...field: string[]
): (items: T[], context: z.RefinementCtx) => void {
  return (items, context) =>
    items.forEach((item, index) => {
      if (index === 0 || holds(items[index - 1] as T, item)) return
      context.addIssue({ code: 'custom', message, path: [index, ...field] })
    })
}

const dcRow = z.strictObject({
  twinkles: positiveField('Twinkles', 1e6),
  dc: wholeField('A DC', -200, 200),
})
type DcRow = z.infer<typeof dcRow>

export const houseRulesSchema = z.strictObject({
  residue: z.boolean(),
  witnesses: z.boolean(),

  cantripLevel: positiveField('Level 0’s worth', 1),
  /** Radii and the scan's range are in feet. */
  cloudRadius: positiveField('A cloud’s radius', 10_000),
  carriedRadius: positiveField('A carried aura’s radius', 1000),
  clingingShare: numberField('The share that clings', 0, 1),
  clingsToCasterAndTarget: z.boolean(),
  trailShare: numberField('A trail’s share', 0, 1),
  /** Minutes of half-life for each twinkle of an origin's full strength. */
  halfLifePerTwinkle: numberField('Minutes per twinkle', 0.01, 1000),
  smoothDecay: z.boolean(),
  spentBelow: numberField('The spent limit', 0.000001, 1),

  dcTable: z
    .array(dcRow)
    .min(2, 'The DC table needs at least two rows.')
    .max(100, 'The DC table can have up to 100 rows.')
    .superRefine(
      everyStep<DcRow>(
        (before, after) => after.twinkles > before.twinkles,
        'Each row of the DC table needs its own figure of twinkles, above the one before.',
        'twinkles',
      ),
    )
    .superRefine(
      everyStep<DcRow>(
        (before, after) => after.dc <= before.dc,
        'More twinkles cannot be harder to notice: no DC may be above that of a weaker row.',
        'dc',
      ),
    ),
  dcSteps: z.boolean(),
  activeDcCap: wholeField('The highest DC of active magic', -200, 200),
  /** The twinkles at which each band after Trace begins. */
  bandStarts: z
    .array(positiveField('A band’s start', 1e6))
    .length(BANDS.length - 1)
    .superRefine(
      everyStep<number>(
        (before, after) => after > before,
        'Each band must start above the one before.',
      ),
    ),

  scanRange: positiveField('Detect Magic’s range', 10_000),
  leaveOutCarried: z.boolean(),
  leaveOutParty: z.boolean(),
  schoolMargin: wholeField('The margin for school and age', 0, 100),
  spellMargin: wholeField('The margin for the spell', 0, 100),
  bandOnly: z.boolean(),

  absorbPerCasterLevel: positiveField('Twinkles per caster level', 1000),
  poolTakesAllResidue: z.boolean(),
  leastUsefulGain: numberField('The least useful amount', 0, 1e6),
  poolLapseDays: positiveField('Days until a gain lapses', 10_000),

  effectPerLevel: numberField('Effect per spell level', 0, 1000),
  cantripEffect: wholeField('A level 0 spell’s effect', 0, 1000),
  effectPerSpark: numberField('Effect per spark', 0, 1000),
  /** One for each of `REACHES`, nearest first. */
  distanceCosts: z
    .array(numberField('A distance cost', 1, 1000))
    .length(11)
    .superRefine(
      everyStep<number>(
        (before, after) => after >= before,
        'A longer distance cannot cost less than a shorter one.',
      ),
    ),
  senseDie: wholeField('The sensing die’s sides', 2, 100),
  senseTarget: wholeField('The sensing target', 0, 1000),
  leastEffectToRoll: wholeField('The least effect to roll for', 0, 1000),
  nonmagicalUpToMp: wholeField('The highest nonmagical MP', -100, 1000),
  leastImmediateEffect: wholeField('The least immediate effect', 1, 1000),
  conditionsForAllWhoFeel: z.boolean(),
  hpPerEffect: positiveField('HP per point of effect', 100),
  permanentHp: wholeField('A permanent condition’s HP', 1, 1000),
})
export type HouseRules = z.infer<typeof houseRulesSchema>

export const defaultRules: HouseRules = {
  residue: true,
  witnesses: true,
  cantripLevel: 0.5,
  cloudRadius: 30,
  carriedRadius: 5,
  clingingShare: 0.1,
  clingsToCasterAndTarget: true,
  trailShare: 0.1,
  halfLifePerTwinkle: 1,
  smoothDecay: true,
  spentBelow: 0.01,
  dcTable: HOKALAND_POINTS,
  dcSteps: false,
  activeDcCap: 10,
  bandStarts: [1, 5, 25, 90, 200],
  scanRange: 60,
  leaveOutCarried: true,
  leaveOutParty: true,
  schoolMargin: 5,
  spellMargin: 10,
  bandOnly: false,
  absorbPerCasterLevel: 1,
  poolTakesAllResidue: false,
  leastUsefulGain: 0,
  poolLapseDays: 1,
  effectPerLevel: 4,
  cantripEffect: 2,
  effectPerSpark: 1,
  distanceCosts: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15],
  senseDie: 20,
  senseTarget: 25,
  leastEffectToRoll: 1,
  nonmagicalUpToMp: 0,
  leastImmediateEffect: 1,
  conditionsForAllWhoFeel: false,
  hpPerEffect: 1,
  permanentHp: 10,
}
