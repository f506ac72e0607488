import { expect, test } from 'vitest'
import { hill } from '../scheduler/scheduler.fixture'
import { describeEvent } from './event-words'

test('one twinkle is singular', () => {
  const campaign = hill('Day 1,spend,Exarch,,,,,1', 'Day 2,spend,Exarch,,,,,1.5')
  expect(campaign.orderedEvents.map((event) => describeEvent(campaign, event))).toEqual([
    'Exarch spends 1 twinkle',
    'Exarch spends 1.5 twinkles',
  ])
})
