import { expect, it } from 'vitest'
import { prepSheet } from '@shared/handouts/prep-sheet'
import { Campaign } from '@shared/campaign/campaign'
import { eventSchema } from '@shared/campaign/event'
import { checkIntegrity } from '@shared/campaign/integrity'
import { patchSchema } from '@shared/campaign/patch'
import { recapMarkdown, recapOf } from '@shared/scheduler/recap'
import { lastTime } from '@shared/scheduler/sessions'
import { outcomeOf } from '@shared/world/outcome'
import { worldOf } from '@shared/world/world'
import { describeImage } from '../images/checks'
import { sampleCampaign } from '.'

const patch = patchSchema.parse(await sampleCampaign(async (bytes) => describeImage(bytes)))
const campaign = new Campaign(patch)

it('has every kind of event, none of them flagged, and a ruling on a witness', () => {
  checkIntegrity(new Campaign(), patch)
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

it('tells of the crime since last time, and its victim has no condition', () => {
  const recap = recapMarkdown(campaign, recapOf(campaign, lastTime(campaign.clock)))
  expect(recap).toMatch(/Finger of Death on Lord Aldous in Thornfield House\n.*Lord Aldous dies/)
  expect(recap).toContain('Hobb: Fear of Magic')
  expect(recap).not.toContain('Lord Aldous: ')
})

it('has a handout of its scan, which keeps the killer’s name back', () => {
  const handouts = campaign.all('handouts')
  expect(handouts).toMatchObject([{ title: 'What Wren sensed', findings: [{ present: true }] }])
  expect(JSON.stringify(handouts)).not.toContain('Isolde')
})

it('says on the prep sheet how many of a crowd have each condition', () => {
  expect(JSON.stringify(prepSheet(campaign, campaign.now))).toContain('4 of Chapel-goers')
})
