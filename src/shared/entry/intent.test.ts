import { describe, expect, test } from 'vitest'
import { at, commoner, cone, HOUR, mage, wand, worldWith } from '../world/campaigns.fixture'
import { intentOf, partyDestinations } from './intent'

const { campaign } = worldWith({
  people: [
    mage(10, 'Exarch', at(0), { type: 'pc' }),
    mage(11, 'Isolde Marsh', at(0), { note: 'The killer.' }),
    mage(12, 'Mira Stone', at(0)),
    mage(13, 'Tam Steel', at(0)),
    commoner(14, 'Lord Aldous', at(0)),
    commoner(15, 'Hobb', at(0)),
  ],
  events: [
    cone(),
    cone({ who: 11, what: 'Finger of Death' }),
    wand({ who: 10, what: 'Old sword' }),
    { kind: 'death', at: 0, who: 14 },
  ],
})

function onEnter(line) {
  const { likeliest, hits, castings, forms } = intentOf(campaign, line, HOUR)
  if (likeliest === 'hits') return `find ${hits[0]?.title}`
  return likeliest === 'forms' ? `ask ${forms[0].kind}` : `log ${castings[0].what}`
}

test.each([
  ['isolde marhs', 'find Isolde Marsh'],
  ['isolde mash', 'find Isolde Marsh'],
  ['mira stone', 'find Mira Stone'],
  ['mira stones', 'find Mira Stone'],
  ['lord aldus', 'find Lord Aldous'],
  ['isolde kill', 'find Isolde Marsh'],
  ['isolde finger', 'find Isolde Marsh casts Finger of Death'],
  ['exarch sword', 'find Exarch carries Old sword'],
  ['aldous dies', 'find Lord Aldous dies'],
  ['exarch', 'find Exarch'],
  ['exarch cone', 'log Cone of Cold'],
  ['ex cone cold', 'log Cone of Cold'],
  ['isolde finger of death', 'log Finger of Death'],
  ['isolde casts finger', 'log Finger of Death'],
  ['isolde finger on hobb', 'log Finger of Death'],
  ['isolde fireb', 'log Fireball'],
  ['tam sleep', 'log Sleep'],
  ['isolde covers up', 'ask absorb'],
  ['isolde cleans the study', 'ask absorb'],
  ['mira stoneskin', 'log Stoneskin'],
  ['hobb dies', 'ask death'],
  ['isolde is dead', 'ask death'],
  ['isolde dead', 'ask death'],
  ['isolde absorbs 20:05', 'ask absorb'],
  ['aldous raised', 'ask revival'],
  ['isolde goes to the inn', 'ask move'],
  ['isolde leaves 23:20', 'ask move'],
  ['isolde absorbs the cloud', 'ask absorb'],
  ['isolde smashes the sword', 'ask destroy'],
  ['isolde break enchantment', 'log Break Enchantment'],
  ['isolde move earth', 'log Move Earth'],
  ['isolde death ward', 'log Death Ward'],
  ['isolde leaves of autumn 2x5', 'log Leaves of Autumn'],
  ['exarch detect evil', 'log Detect Evil'],
  ['exarch detect magic 2h ago', 'log Detect Magic'],
])('Enter on “%s” is to %s', (line, expected) => {
  expect(onEnter(line)).toBe(expected)
})

test('neither a misspelt surname nor a verb is offered as a spell', () => {
  const offered = (line) => intentOf(campaign, line, 0).castings.map(({ what }) => what)
  expect(['isolde marhs', 'mira stones', 'lord aldus', 'hobb dies'].flatMap(offered)).toEqual([])
})

test.each(['exarch detect magic', 'exarch casts Detect Magic', 'exarch detects', 'ex scans'])(
  '“%s” starts a scan',
  (line) => expect(intentOf(campaign, line, 0)).toMatchObject({ scanner: 10, likeliest: 'forms' }),
)

test.each(['exarch detects 14', 'exarch detect magic 14', 'ex scans with a 14'])(
  '“%s” brings the die along',
  (line) => expect(intentOf(campaign, line, 0)).toMatchObject({ scanner: 10, die: 14 }),
)

test('a move or a casting knows the map that it names', () => {
  const [map] = campaign.all('maps')
  const destination = (line) => intentOf(campaign, line, 0).destination
  expect(destination(`isolde goes to the ${map.name} 20m ago`)).toBe(map.id)
  expect(destination(`isolde leaves for ${map.name}`)).toBe(map.id)
  expect(destination(`isolde leaves ${map.name}`)).toBeUndefined()
  expect(destination(`isolde casts sleep in the ${map.name}`)).toBe(map.id)
  expect(destination('isolde casts sleep in the crypt')).toBeUndefined()
})

test('what is smashed is the item of that name, or one still to be entered', () => {
  const form = (line) => intentOf(campaign, line, 0).forms[0]
  expect(form('isolde smashes the sword')).toMatchObject({ who: 11, what: 'Old sword', of: 102 })
  expect(form('isolde breaks her mirror')).toEqual({ kind: 'destroy', who: 11, what: 'Mirror' })
})

test('a killer is not taken for the one who dies', () => {
  expect(intentOf(campaign, 'isolde killed hobb last night', 0).likeliest).toBe('hits')
})

test('a name and a time alone log nothing', () => {
  expect(intentOf(campaign, 'isolde marsh 20:00', 0).likeliest).toBe('hits')
})

test('a form gets the line’s person and time', () => {
  expect(intentOf(campaign, 'hobb was killed last night', 0).forms).toEqual([
    { kind: 'death', who: 15, at: -HOUR },
  ])
})

test.each(['cover up', 'clean'])('“%s” offers absorbing', (line) => {
  expect(intentOf(campaign, line, HOUR).forms).toMatchObject([{ kind: 'absorb' }])
})

test('the party is sent to a map by any start of its name', () => {
  const [map] = campaign.all('maps')
  for (const start of ['party to', 'Send the party to the', 'the party goes into']) {
    expect(partyDestinations(campaign, `${start} ${map.name.slice(0, 3)}`)).toContain(map)
  }
  expect(partyDestinations(campaign, 'party to zzz')).toEqual([])
  expect(partyDestinations(campaign, map.name)).toEqual([])
})

describe('in a fight', () => {
  const haste = (target) => cone({ what: 'Haste', target, duration: 54 })
  const { campaign } = worldWith({
    people: [mage(10, 'Mirel', at(5)), commoner(11, 'Brand', at(0)), mage(12, 'Sister Ode', at(9))],
    events: [
      wand({ who: 11, what: 'Wand of Web' }),
      wand({ who: 10, what: 'Wand of Light' }),
      haste(11),
      { kind: 'end', at: 0, what: 'Haste', of: 102 },
      haste(11),
      haste(12),
    ],
  })

  test.each([
    ['brand gives the wand to mirel', { kind: 'give', of: 100, who: 10 }],
    ['brand hands sister ode his wand', { kind: 'give', of: 100, who: 12 }],
    ['brand gives the wand to nobody known', { kind: 'give', of: 100, who: undefined }],
    ['brand gives', { kind: 'give', who: undefined }],
    ['mirel drops the wand', { kind: 'give', of: 101, who: undefined, place: at(5) }],
    ['brand puts the wand down', { kind: 'give', of: 100, who: undefined, place: at(0) }],
    ['ode takes the wand from brand', { kind: 'give', of: 100, who: 12 }],
    ['brand picks up the wand of light', { kind: 'give', of: 101, who: 11 }],
    ['brand snaps the wand', { kind: 'destroy', of: 100, who: 11 }],
    ['mirel dismisses haste', { kind: 'end', what: 'Haste', of: 104 }],
    ['mirel dismisses haste on ode', { kind: 'end', of: 105 }],
    ['mirel drops haste', { kind: 'end', of: 104 }],
    ['haste ends', { kind: 'end', of: 104 }],
    ['haste on ode ends', { kind: 'end', of: 105 }],
    ['dismiss haste', { kind: 'end', of: 104 }],
  ])('“%s” fills in its form, and offers no casting', (line, form) => {
    const { likeliest, castings, forms } = intentOf(campaign, line, 0)
    expect([likeliest, castings]).toEqual(['forms', []])
    expect(forms[0]).toMatchObject(form)
  })

  test.each(['mirel dispel magic', 'mirel dismissal', 'mirel passwall'])('“%s” is cast', (line) =>
    expect(intentOf(campaign, line, 0).likeliest).toBe('castings'),
  )
})
