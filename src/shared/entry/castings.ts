import type { Campaign } from '../campaign/campaign'
import type { EventFields, EventOf } from '../campaign/event'
import type { Id, Moment } from '../campaign/fields'
import { isSelfCast } from '../spells/self-cast'
import { castDefaults, findSpell, spellKey } from '../spells/spell-book'
import { placeOf } from '../world/atlas'
import { worldOf } from '../world/world'

type Cast = EventOf<'cast'>
export type CastDraft = Partial<Cast> & { kind: 'cast' }

/** A caster's habits show in the latest events; a spell unused for this many is looked up afresh. */
const EVENTS_SEARCHED = 20_000

/** The latest casting of each spell that someone has cast, latest first. */
export function knownCastings(campaign: Campaign, who: Id | undefined): Cast[] {
  const events = campaign.orderedEvents
  const latest = new Map<string, Cast>()
  for (
    let index = events.length - 1;
    index >= Math.max(0, events.length - EVENTS_SEARCHED);
    index--
  ) {
    const event = events[index]
    if (event?.kind === 'cast' && event.who === who && !latest.has(event.what)) {
      latest.set(event.what, event)
    }
  }
  return [...latest.values()]
}

/** The latest spell cast on someone by a moment. */
export function lastCastingOn(campaign: Campaign, who: Id, moment: Moment): Cast | undefined {
  return campaign.orderedEvents.findLast(
    (event): event is Cast => event.kind === 'cast' && event.target === who && event.at <= moment,
  )
}

/** The casting that was entered last, whenever it happens. */
export function lastCasting(campaign: Campaign): Cast | undefined {
  let last: Cast | undefined
  for (const event of campaign.orderedEvents) {
    if (event.kind === 'cast' && event.id > (last?.id ?? 0)) last = event
  }
  return last
}

/** The same magic again, without what belonged to that one occasion. */
export function recast({ id, at, repeat, note, rulings, ...magic }: Cast): CastDraft {
  return magic
}

/**
 * All that is known about someone casting a spell: as they last cast it, else as the spell list has
 * it. A buff, and a spell that they last cast on themselves, has them as its target.
 */
export function draftCasting(
  campaign: Campaign,
  who: Id | undefined,
  what: string,
  givenLevel?: number,
): CastDraft {
  const known = knownCastings(campaign, who)
  const casterLevel =
    givenLevel ??
    campaign.get('people', who)?.casterLevel ??
    known.find((cast) => cast.casterLevel)?.casterLevel
  const key = spellKey(what)
  const before = known.find((cast) => spellKey(cast.what) === key)
  const spell = findSpell(campaign, what)
  const listed = spell && castDefaults(spell, casterLevel ?? 1, campaign.calendar)
  const target = isSelfCast(what) || (before && before.target === who) ? who : undefined
  if (!before) {
    return { kind: 'cast', who, what: spell?.name ?? what, casterLevel, target, ...listed }
  }

  const { place, ...magic } = recast(before)
  // Durations and areas grow with the caster.
  const grown = listed && casterLevel !== before.casterLevel
  const sized = grown ? { duration: listed.duration, area: listed.area } : {}
  return { ...magic, ...sized, casterLevel, target }
}

/** A spell with an area that is cast at someone else bursts about them, and not about its caster. */
export function isCentredOnTarget({ area, who, target, place }: CastDraft): boolean {
  return !!area && !place && target !== undefined && target !== who
}

export function withCentre(campaign: Campaign, draft: CastDraft, moment: Moment): CastDraft {
  if (!isCentredOnTarget(draft)) return draft
  const { state } = worldOf(campaign).at(moment)
  const spot = state.body(draft.target)?.spot
  return spot ? { ...draft, place: placeOf(spot) } : draft
}

const LOOKED_UP = [
  'casterLevel',
  'spellLevel',
  'school',
  'duration',
  'area',
  'radius',
  'effect',
  'target',
] as const

/**
 * Follows a change of caster, spell or caster level through to the fields that were looked up from
 * them. A field that the GM has typed over stays as it is.
 */
export function reviseCasting<Draft extends Partial<EventFields>>(
  campaign: Campaign,
  before: Draft,
  after: Draft,
): Draft {
  const causes = ['who', 'what', 'casterLevel'] as const
  if (causes.every((field) => before[field] === after[field])) return after
  const lookUp = ({ who, what = '' }: Draft, level?: number): CastDraft =>
    draftCasting(campaign, after.kind === 'cast' ? who : undefined, what, level)

  const ownLevel = before.casterLevel === lookUp(before).casterLevel
  const followsCaster = ownLevel && before.casterLevel === after.casterLevel
  const was = lookUp(before, before.casterLevel)
  const is = lookUp(after, followsCaster ? undefined : after.casterLevel)
  const fields = { cast: LOOKED_UP, enchantment: ['spellLevel', 'school'] as const }[
    after.kind as string
  ]
  const revised = (fields ?? [])
    .filter((field) => (field === 'casterLevel' ? followsCaster : after[field] === was[field]))
    // What is not known of another caster is no reason to forget what is known of the spell.
    .filter((field) => is[field] !== undefined || before.who === after.who)
    .map((field) => [field, is[field]])
  return { ...after, ...Object.fromEntries(revised) }
}
