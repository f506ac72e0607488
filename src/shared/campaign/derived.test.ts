import { expect, test } from 'vitest'
import { Campaign } from './campaign'
import { derived } from './derived'

test('what is derived from some events is built again only when one of those comes or goes', () => {
  const isNote = ({ kind }) => kind === 'note'
  const notes = derived([isNote], (campaign) => campaign.all('events').filter(isNote))
  const campaign = new Campaign()
  const note = { id: 1, at: 0, kind: 'note', what: 'Dawn' }
  const spend = { id: 2, at: 0, kind: 'spend', who: 9, amount: 1 }

  const none = notes(campaign)
  campaign.apply({ put: { events: [spend] } })
  expect(notes(campaign)).toBe(none)
  const undo = campaign.apply({ put: { events: [note] } })
  expect(notes(campaign)).toEqual([note])
  campaign.apply(undo)
  expect(notes(campaign)).toEqual([])
})
