import fc from 'fast-check'
import { expect, test } from 'vitest'
import { blankMap } from '../../campaign/map'
import { passageOf } from '../../scheduler/passage'
import {
  anyEvent,
  at,
  commoner,
  cone,
  mage,
  TROUPE,
  worldWith,
} from '../../world/campaigns.fixture'
import * as moves from './party-moves'
import { retime } from './retime'

const people = [
  ...['Ana', 'Bran'].map((name, index) => mage(10 + index, name, at(0), { type: 'pc' })),
  ...['Cob', 'Dot', 'Eli', 'Fay'].map((name, index) => commoner(12 + index, name, at(0))),
]
const move = (who, fields = {}) => ({ kind: 'move', at: 60, who, place: at(who, 5), ...fields })
const campaignOf = (...events) =>
  worldWith({ people, events, maps: [blankMap(2, 'Cellar')] }).campaign

function rowsOf(campaign) {
  const rows = []
  for (let index = 0; index < campaign.orderedEvents.length;) {
    rows.push(moves.foldedAt(campaign, index))
    index += moves.eventsIn(rows.at(-1)).length
  }
  return rows
}

test.each([
  [[10, 11], 'The party moves to the north-west of Field'],
  [[10, 11, 12], 'The party and Cob move to the north-west of Field'],
  [[10, 11, 12, 13, 14, 15], 'The party and 4 others move to the north-west of Field'],
  [[10, 12], 'Ana and Cob move to the north-west of Field'],
  [[12, 13, 14, 15], '4 people move to the north-west of Field'],
])('the moves of %j read as one', (ids, words) => {
  const campaign = campaignOf(...ids.map((who) => move(who)))
  expect(rowsOf(campaign).map((row) => moves.describePartyMove(campaign, row))).toEqual([words])
})

test.each([
  ['at another time', [move(11, { at: 61 })]],
  ['to another map', [move(11, { place: at(10, 5, 2) })]],
  ['to the far side of the map', [move(11, { place: at(200) })]],
  ['at another pace', [move(11, { takes: 30 })]],
  ['by another way', [move(11, { via: [at(50)] })]],
  ['again and again', [move(11, { repeat: { rule: { kind: 'interval', seconds: 60 } } })]],
  ['after a casting', [cone({ at: 60 }), move(11)]],
  ['who has just moved', [move(10)]],
])('someone going %s has a row of their own', (_, later) => {
  expect(rowsOf(campaignOf(move(10), ...later))).toHaveLength(1 + later.length)
})

test.each([
  ['joins the row', [], { at: 60 }],
  ['gives up another move in that second', [move(12, { place: at(200) })], { id: 102, at: 60 }],
  ['is there in time for a casting on arrival', [cone({ at: 60 })], { at: 59 }],
])('someone taken along %s', (_, later, expected) => {
  const campaign = campaignOf(move(10), move(11), ...later)
  const { patch } = moves.joinPartyMove(campaign, rowsOf(campaign)[0], campaign.get('people', 12))
  expect(patch.put.events).toMatchObject([{ who: 12, place: at(10, 5), ...expected }])
})

test('a correction keeps their formation on the map, and gathers them on another', () => {
  const campaign = campaignOf(move(10), move(11, { note: 'Last in.' }))
  const correct = (fields) => {
    const row = moves.foldedWith(campaign, 101)
    campaign.apply(moves.correctPartyMove(campaign, row, { ...row, ...fields }).patch)
    return campaign.orderedEvents
  }
  expect(correct({ place: at(100, 50), takes: 30 })).toEqual([
    move(10, { id: 100, place: at(100, 50), takes: 30 }),
    move(11, { id: 101, place: at(101, 50), takes: 30, note: 'Last in.' }),
  ])
  expect(correct({ place: at(300) }).map(({ place }) => place)).toEqual([at(300), at(300)])
  expect(correct({ place: at(7, 7, 2) })[1].place).toEqual(at(7, 7, 2))
})

test('passing time tells of a party’s move once', () => {
  const campaign = campaignOf(move(10), move(11), move(12, { place: at(200) }))
  expect(passageOf(campaign, 0, 60, 9).topics.event.items).toMatchObject([
    { text: 'The party moves to the north-west of Field', about: { kind: 'party-move', id: 100 } },
    { text: 'Cob moves to the north of Field', about: { kind: 'event', id: 102 } },
  ])
})

test('re-timing moves them all', () => {
  const campaign = campaignOf(move(10), move(11))
  campaign.apply(retime(campaign, { event: rowsOf(campaign)[0], at: 60 }, 90).change.patch)
  expect(campaign.orderedEvents).toEqual([10, 11].map((who) => move(who, { id: 90 + who, at: 90 })))
})

test('every event is in just one row, which is the one that its id finds', () => {
  const crowded = anyEvent.map((event) => ({ ...event, at: 0, via: undefined, takes: undefined }))
  fc.assert(
    fc.property(fc.array(crowded, { size: 'medium' }), (events) => {
      const { campaign } = worldWith({ people: TROUPE, events })
      const rows = rowsOf(campaign)
      expect(rows.flatMap(moves.eventsIn)).toEqual(campaign.orderedEvents)
      for (const row of rows) {
        for (const { id } of moves.eventsIn(row))
          expect(moves.foldedWith(campaign, id)).toEqual(row)
      }
    }),
  )
})

test('someone taken along on a recurring move goes every time, and is added once', () => {
  const repeat = { rule: { kind: 'interval', seconds: 3600 } }
  const campaign = campaignOf(move(12, { repeat }))
  const [patrol] = campaign.orderedEvents
  for (const person of [people[0], people[0]])
    campaign.apply(moves.joinPartyMove(campaign, patrol, person).patch)
  expect(campaign.orderedEvents).toMatchObject([patrol, { who: 10, at: 60, repeat }])
})
