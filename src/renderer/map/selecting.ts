import type { Selection } from '@renderer/stores/selection'
import type { Origin } from '@shared/world/part'
import type { Pick } from './sights'

export function selectsOrigin(selection: Selection | undefined, { event, at }: Origin): boolean {
  if (selection?.kind !== 'event' || selection.id !== event.id) return false
  return !event.repeat || (selection.at ?? at) === at
}

/** What a click selects. Among auras, each click takes the one after the one now selected. */
export function selectionFor(pick: Pick, current: Selection | undefined): Selection | undefined {
  const { token, inset } = pick
  if (token?.presence) return { kind: 'person', id: token.presence.person.id }
  const auras = token?.auras ?? pick.auras
  const last = auras.findIndex(({ part }) => selectsOrigin(current, part.origin))
  const origin = auras[(last + 1) % auras.length]?.part.origin
  if (origin) return { kind: 'event', id: origin.event.id, at: origin.at }
  return inset && { kind: 'map', id: inset.map.id }
}
