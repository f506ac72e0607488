import { expect, it } from 'vitest'
import { Campaign } from '@shared/campaign/campaign'
import { eventSchema } from '@shared/campaign/event'
import { checkIntegrity } from '@shared/campaign/integrity'
import { patchSchema } from '@shared/campaign/patch'
import { outcomeOf } from '@shared/world/outcome'
import { worldOf } from '@shared/world/world'
import { describeImage } from '../store/assets'
import { sampleCampaign } from '.'

it('has every kind of event, none of them flagged, and a ruling on a witness', async () => {
  const patch = patchSchema.parse(await sampleCampaign(async (bytes) => describeImage(bytes)))
  checkIntegrity(new Campaign(), patch)
  const campaign = new Campaign(patch)
  const events = campaign.all('events')
  expect(new Set(events.map(({ kind }) => kind))).toEqual(
    new Set(eventSchema.options.map(({ shape }) => shape.kind.value)),
  )
  const outcomes = events.map((event) => outcomeOf(worldOf(campaign), { event, at: event.at }))
  expect(outcomes.flatMap(({ flag }) => flag ?? [])).toEqual([])
  const ruled = outcomes.flatMap(({ witnesses }) => witnesses.filter(({ ruling }) => ruling))
  expect(ruled.map(({ person, feels }) => [person.name, feels])).toEqual([
    ['Soot', false],
    ['Mother Oriel', true],
  ])
})
