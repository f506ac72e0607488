import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { at, commoner, cone, DAY, HOUR, mage, MINUTE, worldWith } from '../world/campaigns.fixture'
import { draftCasting, lastCasting, reviseCasting } from './castings'
import { readCastings } from './typed-line'
import { readWait } from './typed-schedule'

const { campaign } = worldWith({
  people: [
    mage(10, 'Exarch', at(0)),
    mage(11, 'Brother Ivén', at(0), { casterLevel: 3 }),
    commoner(12, 'Odo', at(0)),
  ],
  events: [
    cone({ at: 9, who: 11, what: 'Iven’s Candle', spellLevel: 1, radius: 5, target: 11 }),
    cone({ what: 'Fog of Night' }),
  ],
})
const daily = { rule: { kind: 'interval', seconds: DAY } }
const read = (line) => readCastings(campaign, line, HOUR)[0]?.draft

test.each([
  [
    'exarch cone of cold 20m ago',
    { who: 10, what: 'Cone of Cold', spellLevel: 5, casterLevel: 9, at: 40 * MINUTE },
  ],
  ['Exarch casts Cone of Cold', { what: 'Cone of Cold', school: 'Evocation', at: HOUR }],
  ['ex cone cold at 14:05', { who: 10, what: 'Cone of Cold', at: 14 * HOUR + 5 * MINUTE }],
  ['exarch fireball day 2 9am', { what: 'Fireball', area: 20, at: 33 * HOUR }],
  ['iven mage armor on odo in 2h', { who: 11, target: 12, duration: 3 * HOUR, at: 3 * HOUR }],
  [
    'brother iven shield on self cl 6',
    { what: 'Shield', target: 11, casterLevel: 6, duration: 6 * MINUTE },
  ],
  [
    'exarch casts animate dead in the crypt tonight',
    { what: 'Animate Dead', note: 'in the crypt', at: 23 * HOUR },
  ],
  ['exarch cone cold at the Gate 5x9', { what: 'Cone of Cold', note: 'at the Gate' }],
  ['exarch sleep on the guards in 2h', { what: 'Sleep', note: 'on the guards', at: 3 * HOUR }],
  ['exarch sleep on odo in the barn', { what: 'Sleep', target: 12, note: 'in the barn' }],
  ['exarch sleep in the barn on odo', { what: 'Sleep', target: 12, note: 'in the barn' }],
  ['exarch fireball at odo', { what: 'Fireball', target: 12 }],
  ['exarch haste on the horse', { target: undefined, note: 'on the horse' }],
  ['exarch shield', { target: 10 }],
  ['exarch wall of fire', { target: undefined }],
  ['exarch fire in the sky', { what: 'Fire in the Sky' }],
  ['exarch light in the dark 4x9', { what: 'Light in the Dark', spellLevel: 4 }],
  ['exarch greater invisibility', { what: 'Invisibility, Greater' }],
  ['iven candle', { what: 'Iven’s Candle', spellLevel: 1, casterLevel: 3, radius: 5, target: 11 }],
  ['exarch fog of night', { what: 'Fog of Night', at: HOUR }],
  ['exarch fog night', { what: 'Fog of Night', at: HOUR }],
  ['exarch fireball dusk', { what: 'Fireball', at: 18 * HOUR }],
  ['exarch sleep on odo last night', { what: 'Sleep', target: 12, at: -HOUR }],
  ['odo song of dawn 2x4', { what: 'Song of Dawn', at: HOUR }],
  ['exarch sleep every night at midnight', { what: 'Sleep', at: DAY, repeat: daily }],
  ['exarch sleep at midnight every day', { what: 'Sleep', at: DAY, repeat: daily }],
  ['exarch sleep on odo nightly at 11', { target: 12, at: 23 * HOUR, repeat: daily }],
  ['exarch dark rite every dawn 6x9', { what: 'Dark Rite', at: 6 * HOUR, repeat: daily }],
  ['exarch sleep every night at 11 until day 8', { repeat: { until: 8 * DAY - 1 } }],
  ['exarch sleep yesterday 9:00 daily', { what: 'Sleep', at: -15 * HOUR, repeat: daily }],
  ['exarch sleep every 3 days', { at: HOUR, repeat: { rule: { seconds: 3 * DAY } } }],
  [
    'exarch sleep every wednesday at 9pm',
    { at: 2 * DAY + 21 * HOUR, repeat: { rule: { weekdays: [2] } } },
  ],
  ...[
    'every night at midnight for a week',
    'every night for 7 nights at midnight',
    'nightly at midnight 7 times',
    'every night at midnight until day 8 0:00',
  ].map((words) => [
    `exarch sleep ${words}`,
    { what: 'Sleep', at: DAY, repeat: { ...daily, until: 7 * DAY } },
  ]),
  ['exarch sleep yesterday 9:00 daily for 2 days', { at: -15 * HOUR, repeat: { until: 9 * HOUR } }],
  ['exarch sleep every wednesday at 9pm 2 times', { repeat: { until: 9 * DAY + 21 * HOUR } }],
  ['odo call for aid daily 1x1', { what: 'Call For Aid', repeat: daily }],
  ['odo bless every beast 1x1', { what: 'Bless Every Beast', at: HOUR }],
  ['exarch fog', { what: 'Fog of Night' }],
  [
    'odo song of the deep 2x4',
    { who: 12, what: 'Song of the Deep', spellLevel: 2, casterLevel: 4 },
  ],
])('%s', (line, expected) => expect(read(line)).toMatchObject(expected))

test.each([
  ['wait a week', 7 * DAY],
  ['Wait until dawn', 6 * HOUR],
  ['advance 45m', 45 * MINUTE],
  ['wait for Odo', undefined],
  ['skip to yesterday 9:00', undefined],
  ['a week', undefined],
])('“%s” moves now to %s', (line, to) => expect(readWait(campaign, line)).toBe(to))

test('a line with no caster is no casting', () => expect(read('cone of cold')).toBeUndefined())

test('no line makes the reader throw', () => {
  const word = fc.oneof(
    fc.constantFrom(
      'exarch',
      'on',
      'casts',
      '5x9',
      'every',
      'daily',
      'for',
      'until',
      'at',
      'ago',
      'day',
      '-3',
      '25:99',
    ),
    fc.string(),
  )
  fc.assert(
    fc.property(fc.array(word), (words) => readCastings(campaign, words.join(' '), 0).length <= 6),
  )
})

test('the last casting is the last entered, not the latest', () => {
  expect(lastCasting(campaign).what).toBe('Fog of Night')
})

describe('revising a form', () => {
  const armour = draftCasting(campaign, 10, 'Mage Armor')
  const revise = (before, fields) => reviseCasting(campaign, before, { ...before, ...fields })

  test('another spell, caster or level brings its own figures', () => {
    expect(revise(armour, { what: 'Fireball' })).toMatchObject({
      spellLevel: 3,
      duration: undefined,
      area: 20,
    })
    expect(revise(armour, { who: 11 })).toMatchObject({ casterLevel: 3, duration: 3 * HOUR })
    expect(revise(armour, { casterLevel: 2 })).toMatchObject({ casterLevel: 2, duration: 2 * HOUR })
  })

  test('an unlisted spell keeps its figures when it passes to a caster who never cast it', () => {
    const candle = draftCasting(campaign, 11, 'Iven’s Candle')
    expect(revise(candle, { who: 12 })).toMatchObject({ spellLevel: 1, casterLevel: 3, radius: 5 })
  })

  test('a duration follows the level through a slip of the finger', () => {
    expect(revise(revise(armour, { casterLevel: 0 }), { casterLevel: 4 }).duration).toBe(4 * HOUR)
  })

  test('what the GM typed over stays', () => {
    const typed = { ...armour, casterLevel: 5, duration: 60 }
    expect(revise(typed, { who: 11, what: 'Shield' })).toMatchObject({
      casterLevel: 5,
      duration: 60,
    })
  })

  test('a caster level that was emptied stays empty', () => {
    expect(revise(armour, { casterLevel: undefined }).casterLevel).toBeUndefined()
  })
})
