import type { Calendar } from './calendar'

/** Where each falls in a day of 24 hours. Any other day is divided in the same proportions. */
const HOURS = {
  midnight: 0,
  dawn: 6,
  daybreak: 6,
  sunrise: 6,
  morning: 8,
  noon: 12,
  midday: 12,
  afternoon: 15,
  dusk: 18,
  sunset: 18,
  nightfall: 18,
  evening: 20,
  night: 23,
}

export const DAY_PART = Object.keys(HOURS).join('|')
const CLOCK = String.raw`midnight|\d{1,3}(?:[:.]\d{1,3}){0,2}(?: ?[ap]\.?m\.?)?`

/** Each brings one way of speaking nearer to `DAY PART CLOCK`. */
const REWORDINGS: [RegExp, string][] = [
  [/\btonight\b/, 'today night'],
  [/\blast (?=night|evening)/, 'yesterday '],
  [/\bthis (?=morning|afternoon|evening)/, 'today '],
  [
    new RegExp(`^(?:at )?(${CLOCK}) ((?:in the|at|yesterday|today|tomorrow) (?:${DAY_PART}))$`),
    '$2 at $1',
  ],
  [new RegExp(`^(?:at )?(${DAY_PART}),? (?!(?:at )?(?:${CLOCK})$)(?:on )?(.+)$`), '$2 $1'],
]
const PHRASE = new RegExp(
  `^(?:(?<day>.+?),? )??(?:at |in the )?(?<part>${DAY_PART})(?:,? (?:at )?(?<clock>${CLOCK}))?$`,
)

export interface PartOfDay {
  day?: string
  part: keyof typeof HOURS
  clock?: string
}

/** Takes apart plain text such as “last night at 11” or “at dawn on 3 March”. */
export function splitPartOfDay(typed: string): PartOfDay | undefined {
  const reworded = REWORDINGS.reduce((text, [form, plainer]) => text.replace(form, plainer), typed)
  return PHRASE.exec(reworded)?.groups as PartOfDay | undefined
}

/** From the day's start. Late in the day, a `clock` of 11 is 23:00, and one of 2 is past midnight. */
export function secondsToPart(
  part: PartOfDay['part'],
  { seconds: { day, hour, minute } }: Calendar,
  clock?: number,
): number {
  const usual = Math.floor((day * HOURS[part]) / 24 / minute) * minute
  if (clock === undefined) return usual
  const noon = Math.floor(day / 2)
  if (usual <= noon) return clock
  const readings = [clock, clock + day, ...(clock < noon + hour ? [clock + noon] : [])]
  return readings.sort((a, b) => Math.abs(a - usual) - Math.abs(b - usual))[0] as number
}
