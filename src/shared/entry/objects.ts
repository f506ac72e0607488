import type { Campaign } from '../campaign/campaign'
import type { EventFields } from '../campaign/event'
import type { Id } from '../campaign/fields'
import type { Change } from '../campaign/patch'
import type { Person } from '../campaign/person'

export function soundsMagical({ name = '' }: Partial<Person>): boolean {
  return /\b(wand|staff|rod|ring|potion|scroll|amulet|orb|cloak)s?\b/i.test(name)
}

/** Nothing would be lost with its token: no event names it, and players have no name for it. */
function isSpare(campaign: Campaign, id: Id, added: readonly EventFields[] = []): boolean {
  const object = campaign.get('people', id)
  const namesIt = ({ who, target }: EventFields): boolean => who === id || target === id
  const isNamed = campaign.orderedEvents.some(namesIt) || added.some(namesIt)
  return object?.type === 'object' && !object.alias && !isNamed
}

/** An item has a token of its own, so it replaces a spare object, and is borne by any other. */
export function itemOfObject(
  campaign: Campaign,
  { id, name: what, start: place, note }: Person,
): { fields: Partial<EventFields>; replaces?: Id } {
  if (isSpare(campaign, id)) return { fields: { what, place, note }, replaces: id }
  return { fields: { what, who: id } }
}

/** Takes an object's token away in the same step, if it is still spare. */
export function replacingObject(campaign: Campaign, change: Change, id: Id | undefined): Change {
  if (id === undefined || !isSpare(campaign, id, change.patch.put?.events)) return change
  return { ...change, patch: { ...change.patch, remove: { people: [id] } } }
}
