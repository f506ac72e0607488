import type { Campaign } from '../campaign/campaign'
import { putChange } from '../campaign/changes'
import { eventSchema, type GameEvent } from '../campaign/event'
import { describeEvent } from '../campaign/event-words'
import type { Change } from '../campaign/patch'
import { accept } from '../refusal'

/** An id for an event that is only being tried out: it comes after all others in its second. */
export const TRIAL_ID = Number.MAX_SAFE_INTEGER

/** A form keeps a key for each field that was ever filled, and the schemas refuse stray keys. */
export function withoutBlanks(draft: object): object {
  return Object.fromEntries(Object.entries(draft).filter(([, value]) => value !== undefined))
}

export function acceptEvent(draft: object): GameEvent {
  return accept(eventSchema, withoutBlanks(draft))
}

/** The draft as an event, if it is complete and valid. */
export function trialEvent(draft: object): GameEvent | undefined {
  return eventSchema.safeParse(withoutBlanks({ ...draft, id: TRIAL_ID })).data
}

export function saveEvent(campaign: Campaign, event: GameEvent): Change {
  const verb = campaign.get('events', event.id) ? 'Edit' : 'Log'
  return putChange(`${verb} “${describeEvent(campaign, event)}”`, 'events', event)
}
