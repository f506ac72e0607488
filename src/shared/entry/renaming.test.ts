import { expect, test } from 'vitest'
import { campaignOf } from '../sheets/sheets.fixture'
import { worldOf } from '../world/world'
import { saveEvent } from './logging'

function namesAfterRenaming(...rows: string[]) {
  const campaign = campaignOf(
    'name,map,x,y\nVex,Hill,0,0',
    ['time,event,who,what,spells,amount,label,of', ...rows.map((row) => `Day 1,${row}`)].join('\n'),
  )
  campaign.apply(saveEvent(campaign, { ...campaign.orderedEvents[0], what: 'Rod' }).patch)
  expect([...worldOf(campaign).flags(0)]).toEqual([])
  return campaign.orderedEvents.map(({ what }) => what)
}

test('a new name passes to all that acts on it, and to nothing else of the old name', () => {
  expect(
    namesAfterRenaming(
      'item,Vex,Wand,3x5,,a',
      'item,Vex,Wand,3x5',
      'give,Vex,Wand,,,,a',
      'destroy,Vex,Wand,,,b,a',
      'absorb,Vex,Wand,,1,,b',
      'destroy,Vex,Wand',
    ),
  ).toEqual(['Rod', 'Wand', 'Rod', 'Rod', 'Rod', 'Wand'])
})

test('events that go by the name alone follow the only origin that had it', () => {
  expect(
    namesAfterRenaming('item,Vex,Wand,3x5', 'destroy,Vex,wand', 'absorb,Vex,Wand,,1', 'note,,Wand'),
  ).toEqual(['Rod', 'Rod', 'Rod', 'Wand'])
})

test('taking another item’s name does not pass its fate on to that item', () => {
  const campaign = campaignOf(
    'name,map,x,y\nVex,Hill,0,0',
    'time,event,who,what,spells\nDay 1,item,Vex,Rod,9x17\nDay 1,item,Vex,Wand,1x1\nDay 1,destroy,,Wand',
  )
  campaign.apply(saveEvent(campaign, { ...campaign.orderedEvents[1], what: 'Rod' }).patch)
  expect(worldOf(campaign).at(0).state.items).toMatchObject([{ start: 153 }])
})
