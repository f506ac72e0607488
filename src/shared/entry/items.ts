import type { Campaign } from '../campaign/campaign'
import type { EventFields, EventOf, ItemSpell } from '../campaign/event'
import type { Moment } from '../campaign/fields'
import { asItemSpell } from '../spells/item-spells'
import { findSpell } from '../spells/spell-book'
import type { Origin } from '../world/part'
import { referencesFor } from './references'

/**
 * Follows a name such as “Wand of Web” through to the item's spells, and those to its school. What
 * the GM has typed over stays as it is.
 */
export function reviseItem<Draft extends Partial<EventFields>>(
  campaign: Campaign,
  before: Draft,
  after: Draft,
): Draft {
  const spellsIn = ({ what = '' }: Draft): ItemSpell[] | undefined => {
    const spell = findSpell(campaign, /\sof\s(.+)/i.exec(what)?.[1] ?? '')
    return spell && [asItemSpell(spell)]
  }
  const schoolOf = (spells: readonly ItemSpell[] = []): string | undefined =>
    findSpell(campaign, spells[0]?.name ?? '')?.school

  // Renaming an item that is already in play must not change its strength.
  const followsName =
    after.id === undefined && JSON.stringify(after.spells) === JSON.stringify(spellsIn(before))
  const spells = followsName ? spellsIn(after) : after.spells
  const followsSpells = after.school === schoolOf(before.spells)
  return { ...after, spells, school: followsSpells ? schoolOf(spells) : after.school }
}

/** The strongest item that someone has. */
export function itemHeldBy(
  campaign: Campaign,
  { who, at }: Pick<EventFields, 'who' | 'at'>,
): Origin | undefined {
  const items = referencesFor(campaign, { kind: 'destroy', who, at, id: Infinity })
  return items.find(({ value }) => value.part.anchor === who)?.value.part.origin
}

/** An object breaks nothing: what is destroyed is the item that it holds, or else itself. */
export function breakingOfObject(
  campaign: Campaign,
  { who, at }: Pick<EventFields, 'who' | 'at'>,
): Partial<EventFields> | undefined {
  const object = campaign.get('people', who)
  if (object?.type !== 'object') return undefined
  const held = itemHeldBy(campaign, { who, at })
  return { who: undefined, what: held?.name ?? object.name, of: held?.event.id }
}

/** An item is often entered at now, and only then given its part in the past. */
export function lateItem(
  campaign: Campaign,
  { of, at }: Pick<EventFields, 'of' | 'at'>,
): EventOf<'item'> | undefined {
  const item = campaign.get('events', of)
  return item?.kind === 'item' && item.at > at ? item : undefined
}

export function inTimeFor(campaign: Campaign, item: EventOf<'item'>, at: Moment): EventOf<'item'> {
  return { ...item, at: at - campaign.calendar.seconds.minute }
}
