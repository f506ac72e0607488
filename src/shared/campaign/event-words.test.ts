import { expect, test } from 'vitest'
import { castingMapName } from '../investigation/timeline/filter'
import { hill } from '../scheduler/scheduler.fixture'
import { searchCampaign } from '../search/search'
import { describeEvent } from './event-words'
import { blankMap } from './map'
import { newPerson } from './person'

test('one twinkle is singular', () => {
  const campaign = hill('Day 1,spend,Exarch,,,,,1', 'Day 2,spend,Exarch,,,,,1.5')
  expect(campaign.orderedEvents.map((event) => describeEvent(campaign, event))).toEqual([
    'Exarch spends 1 twinkle',
    'Exarch spends 1.5 twinkles',
  ])
})

test('a move is named and found by what lies near it, or else by its part of the map', () => {
  const campaign = hill('Day 1,note,,Dawn')
  const [{ id: map }] = campaign.all('maps')
  const [{ id: who }] = campaign.all('people')
  const place = (x, y) => ({ map, x, y })
  const object = (id, name, start) => newPerson(id, name, { type: 'object', start })
  const move = (id, to, mover = who) => ({ id, kind: 'move', at: id, who: mover, place: to })
  const spots = [
    place(5, 5),
    place(150, 100),
    place(295, 100),
    place(62, 180),
    place(78, 180),
    place(250, 20),
  ]
  const moves = spots.map((to, index) => move(200 + index, to))
  campaign.apply({
    put: {
      maps: [blankMap(map, 'Hill'), { ...blankMap(100, 'Crypt'), parent: place(255, 20) }],
      people: [object(101, 'Well', place(60, 180)), object(102, 'Cart', place(5, 5))],
      events: [
        ...moves,
        { id: 103, kind: 'note', at: 0, what: 'Gate', place: place(80, 180) },
        { id: 104, kind: 'note', at: 0, what: 'The body is found', place: place(150, 100) },
      ],
    },
  })
  expect(describeEvent(campaign, moves[0])).toBe('Ada moves to Cart in Hill')
  campaign.apply({ put: { events: [move(300, place(150, 5), 102)] } })
  expect(moves.map((one) => describeEvent(campaign, one))).toEqual(
    ['the north-west of', 'the middle of', 'the east of', 'Well in', '“Gate” in', 'Crypt in'].map(
      (part) => `Ada moves to ${part} Hill`,
    ),
  )
  const found = (text) => searchCampaign(campaign, text, 9).map(({ id }) => id)
  expect(['ada north', 'ada moves to well', 'ada gate hill'].map(found)).toEqual([
    [200],
    [203],
    [204],
  ])
})

test('a casting’s row names the map that its caster was on, and never guesses', () => {
  const campaign = hill('Day 1 1:00,cast,Exarch,Rite,5')
  const [rite] = campaign.orderedEvents
  const away = { id: 200, kind: 'move', who: rite.who, place: { map: 100, x: 1, y: 1 } }
  const mapAfter = (fields) => {
    campaign.apply({ put: { maps: [blankMap(100, 'Crypt')], events: [{ ...away, ...fields }] } })
    return castingMapName(campaign, rite)
  }
  expect(mapAfter({ at: rite.at })).toBe('Hill')
  expect(mapAfter({ at: rite.at - 1 })).toBe('Crypt')
  expect(mapAfter({ at: rite.at - 1, takes: 60 })).toBeUndefined()
})
