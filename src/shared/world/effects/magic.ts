import type { EventOf } from '../../campaign/event'
import { spellEffect } from '../../rules/reach'
import { spellPower } from '../../rules/strength'
import type { WorldState } from '../state'
import { type Display, markWitnesses } from '../witnessing'
import { type Effect, livingBody, MAP_GONE, onNoMap, PERSON_GONE } from './effect'
import { activePart, activePartsCalled, anchorOf, newOrigin, releaseCloud } from './origins'

/** What bystanders meet, or else the flag that says why the casting cannot happen. */
export function castDisplay(state: WorldState, event: EventOf<'cast'>): Display | string {
  const caster = event.who === undefined ? undefined : livingBody(state, event.who)
  if (typeof caster === 'string') return caster
  if (event.target !== undefined && !state.body(event.target)) return PERSON_GONE
  const spot = event.place ? state.stage.atlas.locate(event.place) : caster?.spot
  if (!spot) return event.place || !caster ? MAP_GONE : onNoMap(caster.person.name)
  const effect = event.effect ?? spellEffect(event.spellLevel ?? 0, state.stage.rules)
  return { event, spot, effect, area: event.area ?? 0, caster: event.who, target: event.target }
}

export const cast: Effect<'cast'> = (state, event) => {
  const display = castDisplay(state, event)
  if (typeof display === 'string') return display
  markWitnesses(state, display)

  const { spellLevel, casterLevel, duration, target } = event
  if (spellLevel === undefined || casterLevel === undefined) return undefined
  const { rules } = state.stage
  const origin = newOrigin(state, event, event.what, spellPower(spellLevel, casterLevel, rules))
  const radius = event.radius ?? rules.cloudRadius
  releaseCloud(state, origin, display.spot, radius, event.who, target)
  if (duration) state.addPart(activePart(state, origin, target ?? display.spot, duration, radius))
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
  const candidates = activePartsCalled(state, event)
  const part =
    candidates.find(({ anchor }) => anchor === event.who) ??
    candidates.find(({ origin }) => event.who !== undefined && origin.event.who === event.who) ??
    candidates[0]
  if (!part) return `Did nothing: no “${event.what}” is active at that time.`
  state.replacePart(part, { ...part, decaysFrom: state.moment })
  return undefined
}
