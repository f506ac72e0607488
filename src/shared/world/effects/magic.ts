import type { EventOf } from '../../campaign/event'
import { spellEffect } from '../../rules/reach'
import { spellPower } from '../../rules/strength'
import { isActive } from '../part'
import type { WorldState } from '../state'
import { type Display, markWitnesses } from '../witnessing'
import { type Effect, livingBody, MAP_GONE, onNoMap, PERSON_GONE } from './effect'
import { activePart, anchorOf, isCalled, newOrigin, releaseCloud } from './origins'

/** What bystanders meet, or else the flag that says why the casting cannot happen. */
export function castDisplay(state: WorldState, event: EventOf<'cast'>): Display | string {
  const { who, target, place, area = 0 } = event
  const caster = who === undefined ? undefined : livingBody(state, who)
  if (typeof caster === 'string') return caster
  const spot = place ? state.stage.atlas.locate(place) : caster?.spot
  if (!spot) return place || !caster ? MAP_GONE : onNoMap(caster.person.name)
  const effect = event.effect ?? spellEffect(event.spellLevel ?? 0, state.stage.rules)
  return { event, spot, effect, area, caster: who, target }
}

export const cast: Effect<'cast'> = (state, event) => {
  const display = castDisplay(state, event)
  if (typeof display === 'string') return display
  markWitnesses(state, display)

  const { spellLevel, casterLevel, duration } = event
  if (spellLevel === undefined || casterLevel === undefined) return undefined
  const { spot, caster, target } = display
  const { rules } = state.stage
  const origin = newOrigin(state, event, event.what, spellPower(spellLevel, casterLevel, rules))
  const radius = event.radius ?? rules.cloudRadius
  releaseCloud(state, origin, spot, radius, caster, target)
  // Deleting a fallen foe takes along what they bore, and must leave the rest of the casting.
  const hasBearer = target === undefined || state.body(target)
  if (duration && hasBearer)
    state.addPart(activePart(state, origin, target ?? spot, duration, radius))
  return undefined
}

export const enchantment: Effect<'enchantment'> = (state, event) => {
  const anchor = anchorOf(state, event)
  if (typeof anchor === 'string') return anchor
  const power = spellPower(event.spellLevel, event.casterLevel, state.stage.rules)
  const origin = newOrigin(state, event, event.what, power)
  state.addPart(activePart(state, origin, anchor, event.duration, event.radius))
  return undefined
}

export const creature: Effect<'creature'> = (state, event) => {
  const body = state.body(event.who)
  if (!body) return PERSON_GONE
  const origin = newOrigin(state, event, event.what ?? body.person.name, event.amount)
  state.addPart(activePart(state, origin, event.who))
  return undefined
}

export const end: Effect<'end'> = (state, event) => {
  const matches = isCalled(event)
  const candidates = state.parts.filter((part) => isActive(part, state.moment) && matches(part))
  const part =
    candidates.find(({ anchor }) => anchor === event.who) ??
    candidates.find(({ origin }) => event.who !== undefined && origin.event.who === event.who) ??
    candidates[0]
  if (!part) return `Did nothing: no “${event.what}” is active at that time.`
  state.replacePart(part, { ...part, decaysFrom: state.moment })
  return undefined
}
