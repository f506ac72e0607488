import type { EventOf } from '../../campaign/event'
import { destructionEffect } from '../../rules/reach'
import { destructionSparks, itemPower, TWINKLES_PER_SPARK } from '../../rules/strength'
import type { Part } from '../part'
import type { WorldState } from '../state'
import { type Display, markWitnesses } from '../witnessing'
import { type Effect, onNoMap } from './effect'
import { activePart, anchorOf, isCalled, newOrigin, type Reference, releaseCloud } from './origins'

function itemsCalled(state: WorldState, reference: Reference): Part[] {
  return state.items.filter(isCalled(reference))
}

function noSuchItem({ what }: Reference): string {
  return `Did nothing: there is no item “${what}” at that time.`
}

export const item: Effect<'item'> = (state, event) => {
  const anchor = anchorOf(state, event)
  if (typeof anchor === 'string') return anchor
  const origin = newOrigin(state, event, event.what, itemPower(event.spells, state.stage.rules))
  state.addPart(activePart(state, origin, anchor))
  return undefined
}

export const give: Effect<'give'> = (state, event) => {
  const anchor = anchorOf(state, event)
  if (typeof anchor === 'string') return anchor
  const items = itemsCalled(state, event)
  const given = items.find((part) => part.anchor !== anchor) ?? items[0]
  if (!given) return noSuchItem(event)
  state.replacePart(given, activePart(state, given.origin, anchor))
  for (const clinging of state.parts.filter((part) => part.item === given.origin)) {
    state.replacePart(clinging, { ...clinging, anchor })
  }
  return undefined
}

/** What bystanders meet, or else the flag that says why the destruction cannot happen. */
export function destructionDisplay(
  state: WorldState,
  event: EventOf<'destroy'>,
): (Display & { destroyed: Part; sparks: number }) | string {
  const items = itemsCalled(state, event)
  const destroyed = items.find(({ anchor }) => anchor === event.who) ?? items[0]
  if (!destroyed) return noSuchItem(event)
  const spot = state.spotOf(destroyed)
  if (!spot) return onNoMap(destroyed.origin.name)
  const sparks = destructionSparks(destroyed.origin.strength)
  const effect = event.effect ?? destructionEffect(sparks, state.stage.rules)
  const area = event.area ?? 0
  return { event, spot, effect, area, caster: undefined, target: undefined, destroyed, sparks }
}

export const destroy: Effect<'destroy'> = (state, event) => {
  const display = destructionDisplay(state, event)
  if (typeof display === 'string') return display
  markWitnesses(state, display)
  const { destroyed, sparks, spot } = display
  state.replacePart(destroyed)
  const origin = newOrigin(state, event, destroyed.origin.name, sparks * TWINKLES_PER_SPARK)
  releaseCloud(state, origin, spot, event.radius ?? state.stage.rules.cloudRadius)
  return undefined
}
