import type { Campaign } from '@shared/campaign/campaign'
import { putChange } from '@shared/campaign/changes'
import type { Id, Moment } from '@shared/campaign/fields'
import type { Change } from '@shared/campaign/patch'
import { newPerson, type Person, personSchema } from '@shared/campaign/person'
import { withoutBlanks } from '@shared/entry/logging'
import { accept } from '@shared/refusal'

/** An emptied field goes back to its default. With an `arrival`, they are on no map until then. */
export function savePerson(
  campaign: Campaign,
  id: Id,
  draft: Partial<Person>,
  arrival?: Moment,
): Change {
  const person = accept(personSchema, newPerson(id, '', withoutBlanks(draft)))
  const label = `${campaign.get('people', id) ? 'Edit' : 'Add'} ${person.name}`
  const { start: place, ...absent } = person
  if (arrival === undefined || !place) return putChange(label, 'people', person)
  const move = { id: campaign.nextId(), kind: 'move', at: arrival, who: id, place } as const
  return { label, patch: { put: { people: [absent], events: [move] } } }
}
