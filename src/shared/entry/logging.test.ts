import { expect, test } from 'vitest'
import { at, commoner, cone, worldWith } from '../world/campaigns.fixture'
import { saveEvent } from './logging'

const casting = cone({ id: 200 })
const withOdo = (details = {}, events = []) =>
  worldWith({ people: [commoner(10, 'Odo', at(0), details)], events })

test('a first casting makes a magician, whom it does not mark, in one undo step', () => {
  const world = withOdo()
  const undo = world.campaign.apply(saveEvent(world.campaign, casting).patch)
  expect(world.at(0).presence(10)).toMatchObject({
    person: { magician: true, casterLevel: 9 },
    conditions: [],
  })
  world.campaign.apply(undo)
  expect(world.campaign.get('people', 10)).toEqual(commoner(10, 'Odo', at(0)))
})

test('so does naming the caster of a casting that had none', () => {
  const { campaign } = withOdo({}, [cone({ id: 200, who: undefined, place: at(0) })])
  expect(saveEvent(campaign, casting).patch.put.people).toMatchObject([{ magician: true }])
})

test.each([
  ['the GM says that it was a borrowed wand', withOdo(), false],
  ['they have cast as a layman before', withOdo({}, [cone()]), undefined],
  ['they have a level but are marked untrained', withOdo({ casterLevel: 1 }), undefined],
  ['they are an object', withOdo({ type: 'object' }), undefined],
])('nobody is made a magician if %s', (_, { campaign }, word) => {
  expect(saveEvent(campaign, casting, word).patch.put).toEqual({ events: [casting] })
})
