import type { Campaign } from '../campaign/campaign'
import { type EventFields, eventSchema, type GameEvent } from '../campaign/event'
import { describeEvent } from '../campaign/event-words'
import type { Change } from '../campaign/patch'
import type { Person } from '../campaign/person'
import { accept } from '../refusal'
import { findSpell } from '../spells/spell-book'
import { nameKey } from '../words'
import { knownCastings } from './castings'
import { inTimeFor, lateItem } from './items'
import { renamedAlong } from './renaming'

/** An id for an event that is only being tried out: it comes after all others in its second. */
export const TRIAL_ID = Number.MAX_SAFE_INTEGER

/** A form keeps a key for each field that was ever filled, and the schemas refuse stray keys. */
export function withoutBlanks(draft: object): object {
  return Object.fromEntries(Object.entries(draft).filter(([, value]) => value !== undefined))
}

/** A listed spell's name goes into handouts, so it is written as the list has it. */
export function withListedName(campaign: Campaign, event: GameEvent): GameEvent {
  if (event.kind !== 'cast' && event.kind !== 'enchantment') return event
  const name = findSpell(campaign, event.what)?.name
  return name && nameKey(name) === nameKey(event.what) ? { ...event, what: name } : event
}

export function acceptEvent(draft: object): GameEvent {
  return accept(eventSchema, withoutBlanks(draft))
}

/** The draft as an event, if it is complete and valid. */
export function trialEvent(draft: object): GameEvent | undefined {
  return eventSchema.safeParse(withoutBlanks({ ...draft, id: TRIAL_ID })).data
}

/** The one who casts, if their own spell would mark them. */
export function layCaster(
  campaign: Campaign,
  { kind, who }: Partial<EventFields>,
): Person | undefined {
  const caster = kind === 'cast' ? campaign.get('people', who) : undefined
  const isCharacter = caster?.type === 'pc' || caster?.type === 'npc'
  return isCharacter && !caster.magician ? caster : undefined
}

/** A first casting shows someone to be a magician. After that, or with a caster level, it is the GM's word. */
export function revealsMagician(campaign: Campaign, event: Partial<EventFields>): boolean {
  const caster = layCaster(campaign, event)
  if (!caster || caster.casterLevel !== undefined) return false
  const wasTheirs = campaign.get('events', event.id)?.who === caster.id
  return !wasTheirs && knownCastings(campaign, caster.id).length === 0
}

export function saveEvent(
  campaign: Campaign,
  event: GameEvent,
  makesMagician = revealsMagician(campaign, event),
): Change {
  const isNew = !campaign.get('events', event.id)
  const label = `${isNew ? 'Log' : 'Edit'} “${describeEvent(campaign, event)}”`
  const item = isNew && lateItem(campaign, event)
  if (item)
    return { label, patch: { put: { events: [inTimeFor(campaign, item, event.at), event] } } }
  const caster = makesMagician && layCaster(campaign, event)
  const events = [event, ...renamedAlong(campaign, event)]
  if (!caster) return { label, patch: { put: { events } } }
  const casterLevel = caster.casterLevel ?? (event as EventFields).casterLevel
  return {
    label,
    patch: { put: { events, people: [{ ...caster, magician: true, casterLevel }] } },
  }
}
