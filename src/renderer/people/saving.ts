import type { Campaign } from '@shared/campaign/campaign'
import { putChange } from '@shared/campaign/changes'
import type { Id } from '@shared/campaign/fields'
import type { Change } from '@shared/campaign/patch'
import { newPerson, type Person, personSchema } from '@shared/campaign/person'
import { withoutBlanks } from '@shared/entry/logging'
import { accept } from '@shared/refusal'

/** An emptied field goes back to its default. */
export function savePerson(campaign: Campaign, id: Id, draft: Partial<Person>): Change {
  const person = accept(personSchema, newPerson(id, '', withoutBlanks(draft)))
  return putChange(
    `${campaign.get('people', id) ? 'Edit' : 'Add'} ${person.name}`,
    'people',
    person,
  )
}
