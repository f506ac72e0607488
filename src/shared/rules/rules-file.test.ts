import { expect, it } from 'vitest'
import { Campaign } from '../campaign/campaign'
import { defaultRules } from './house-rules'
import { importRules, isRulesFile, writeRulesFile } from './rules-file'

const read = (rules: unknown, version = 1) =>
  importRules(new Campaign(), { format: 'afterglow-house-rules', version, rules })

it('reads back what it wrote, and says what will change', () => {
  const rules = { ...defaultRules, clingingShare: 0.07, bandOnly: true }
  const file = JSON.parse(writeRulesFile(rules))
  expect([isRulesFile(file), isRulesFile(null), isRulesFile(rules)]).toEqual([true, false, false])
  const { change, summary } = importRules(new Campaign(), file)
  expect(change.patch.set?.rules).toEqual(rules)
  expect(summary).toEqual([
    'Share that clings: 7% (was 10%).',
    'Tell players the band alone: on (was off).',
  ])
})

it('gives a rule that the file leaves out its default', () => {
  expect(read({ scanRange: 30 }).change.patch.set?.rules).toEqual({
    ...defaultRules,
    scanRange: 30,
  })
})

it.each([
  [
    {
      dcTable: [
        { twinkles: 1, dc: 5 },
        { twinkles: 2, dc: 9 },
      ],
    },
    /DC table.*row 2: More twinkles/,
  ],
  [{ bandStarts: [1, 5, 4, 90, 200] }, /Bands.*row 3: Each band must start above/],
  [{ cloudRadius: '30' }, /Radius of a cloud.*must be a number/],
  [{ cloudRadios: 30 }, /no house rule “cloudRadios”/],
  [undefined, /lost its list of rules/],
])('refuses %j by naming the cause', (rules, message) => {
  expect(() => read(rules)).toThrow(message)
})

it('refuses a newer format', () => {
  expect(() => read({}, 2)).toThrow(/newer Afterglow/)
})
