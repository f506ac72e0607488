import { expect, test } from 'vitest'
import { ageBracket, twinkleBracket } from './brackets'
import { bandOf, dcOf } from './dc'
import { defaultRules, houseRulesSchema } from './house-rules'

test.each([
  [45, -2, 'Moderate'],
  [22.5, 3, 'Faint'],
  [11.25, 12, 'Faint'],
  [2.8125, 21, 'Dim'],
  [0.703125, 33, 'Trace'],
  [0.01, 70, 'Trace'],
  [90, -7, 'Strong'],
  [200, -13, 'Overwhelming'],
  // Exactly half-way between two DCs, give or take floating-point noise.
  [45 / Math.SQRT2, 1, 'Moderate'],
  [5.625, 17, 'Faint'],
  [4.9999999999999, 17, 'Faint'],
])('%d twinkles are DC %i and %s', (twinkles, dc, band) => {
  expect([dcOf(twinkles, false, defaultRules), bandOf(twinkles, defaultRules)]).toEqual([dc, band])
})

test('with steps, a figure takes the DC of the row that it has reached', () => {
  const dcs = [0.1, 11.24, 11.25, 44, 500].map((twinkles) =>
    dcOf(twinkles, false, { ...defaultRules, dcSteps: true }),
  )
  expect(dcs).toEqual([33, 21, 12, 3, -2])
})

test('active magic is at most DC 10', () => {
  expect([dcOf(1, true, defaultRules), dcOf(45, true, defaultRules)]).toEqual([10, -2])
})

test('a table in which more twinkles are harder to notice is refused', () => {
  const dcTable = [
    { twinkles: 1, dc: 5 },
    { twinkles: 2, dc: 6 },
  ]
  expect(houseRulesSchema.safeParse({ ...defaultRules, dcTable }).error.message).toMatch(
    /harder to notice/,
  )
})

test('brackets hold their lower edge', () => {
  expect([0.99, 1, 2, 5, 19.9, 50, 1000].map(twinkleBracket)).toEqual([
    'under 1',
    '1–2',
    '2–5',
    '5–10',
    '10–20',
    '50–100',
    '1,000–2,000',
  ])
  const seconds = { minute: 60, hour: 3600, day: 86_400 }
  expect(
    [59, 60, 600, 3600, 10_800, 43_200, 86_400, 200_000].map((age) => ageBracket(age, seconds)),
  ).toEqual([
    'under a minute',
    '1 to 10 minutes',
    '10 minutes to an hour',
    '1 to 3 hours',
    '3 to 12 hours',
    '12 hours to a day',
    'about 1 day',
    'about 2 days',
  ])
})
