import type { Campaign } from '../campaign/campaign'
import { putChange } from '../campaign/changes'
import type { Id, Moment } from '../campaign/fields'
import type { Change } from '../campaign/patch'
import { newPerson, type Person, personSchema } from '../campaign/person'
import { accept } from '../refusal'
import { withoutBlanks } from './logging'

const USUAL_PARTY = 4

/** A campaign begins with its party, and a party is added all in a row. */
export function likeliestType(campaign: Campaign): Person['type'] {
  const people = campaign.all('people').sort((a, b) => a.id - b.id)
  const isAddingParty = (people.at(-1)?.type ?? 'pc') === 'pc'
  const party = people.filter(({ type }) => type === 'pc')
  return isAddingParty && party.length < USUAL_PARTY ? 'pc' : 'npc'
}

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
