import type { Campaign } from '../campaign/campaign'
import type { EventFields, EventKind } from '../campaign/event'
import { DROPPING_VERBS, TAKING_VERBS } from '../campaign/event-words'
import type { Id, Moment } from '../campaign/fields'
import { placeOf } from '../world/atlas'
import type { Aura } from '../world/aura'
import type { Scene } from '../world/scene'
import { worldOf } from '../world/world'
import { matching } from './name-match'
import { titleCased } from './typed-line'

/** Who does what to what, as in “Brand gives the wand to Mirel”. */
export interface Sentence {
  who?: Id
  verb: string
  object: string
  /** Whom an “on” names. */
  target?: Id
  at: Moment
}

export type ActedOn = Partial<Pick<EventFields, 'who' | 'what' | 'of' | 'place'>>

const ARTICLE = /^(?:the|an?|his|her|their) /

/** The fields of a form that the words after its verb fill in. */
export function actedOn(campaign: Campaign, kind: EventKind, sentence: Sentence): ActedOn {
  const scene = (): Scene => worldOf(campaign).at(sentence.at)
  if (kind === 'destroy') return itemNamed(campaign, scene(), sentence.object, sentence.who)
  if (kind === 'give') return handover(campaign, scene(), sentence)
  return kind === 'end' ? activeNamed(scene(), sentence) : {}
}

/** The form's `who` is the one who has it afterwards, so a giver is never that. */
function handover(campaign: Campaign, scene: Scene, { who, verb, object }: Sentence): ActedOn {
  const person = (name = ''): Id | undefined =>
    matching(campaign.all('people'), (one) => one.name, name.replace(ARTICLE, ''))[0]?.id
  const words = object.replace(/^(?:up|down|back) | (?:up|down|back)\b/g, '')
  if (TAKING_VERBS.includes(verb)) {
    const [item = '', holder] = words.split(' from ')
    return itemNamed(campaign, scene, item, person(holder))
  }
  if (DROPPING_VERBS.includes(verb)) {
    const spot = scene.presence(who)?.spot
    return {
      ...itemNamed(campaign, scene, words, who),
      who: undefined,
      place: spot && placeOf(spot),
    }
  }
  const { item = '', to } = (
    /^(?:(?<item>.+) )?to (?<to>.+)$/.exec(words) ??
    /^(?<to>.+) (?<item>(?:the|an?|his|her|their) .+)$/.exec(words)
  )?.groups ?? { item: words }
  return { ...itemNamed(campaign, scene, item, who), who: person(to) }
}

/** The item that the holder has by that name, else the latest, else one not yet entered. */
function itemNamed(campaign: Campaign, scene: Scene, text: string, holder?: Id): ActedOn {
  const name = text.replace(ARTICLE, '')
  if (!name) return {}
  const items = campaign.orderedEvents.filter((event) => event.kind === 'item').reverse()
  const named = matching(items, ({ what }) => what, name)
  const held = scene.state.items.filter(({ anchor }) => anchor === holder)
  const item = named.find(({ id }) => held.some(({ origin }) => origin.event.id === id)) ?? named[0]
  return item ? { what: item.what, of: item.id } : { what: titleCased(name) }
}

/** Of several active namesakes, the one on the target, else their own, else the one on them. */
function activeNamed(scene: Scene, { who, object, target }: Sentence): ActedOn {
  const name = object.replace(ARTICLE, '')
  if (!name) return {}
  const active = scene.auras.filter(
    ({ kind, part, carrier }) =>
      kind === 'active' && part.origin.event.kind !== 'item' && (!target || carrier?.id === target),
  )
  const titleOf = ({ part, carrier }: Aura): string =>
    `${part.origin.name} on ${carrier?.name ?? ''}`
  const named = matching(active, titleOf, name)
  const aura =
    named.find(({ part }) => who && part.origin.event.who === who) ??
    named.find(({ carrier }) => who && carrier?.id === who) ??
    named[0]
  return aura
    ? { what: aura.part.origin.name, of: aura.part.origin.event.id }
    : { what: titleCased(name) }
}
