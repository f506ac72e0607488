import type { EventOf, GameEvent } from '../campaign/event'
import type { Id, Moment } from '../campaign/fields'
import type { HouseRules } from '../rules/house-rules'
import { decayed, halvingsUntilSpent } from '../rules/strength'
import type { Spot } from './atlas'

export type OriginEvent = EventOf<'cast' | 'enchantment' | 'item' | 'creature' | 'destroy'>

/** One casting, enchantment, item, creature or destruction. */
export interface Origin {
  readonly event: OriginEvent
  /** Differs from the event's own time for the later occurrences of a recurring event. */
  readonly at: Moment
  readonly name: string
  /** The name as it is matched. */
  readonly key: string
  /** Its full strength, in twinkles. */
  readonly strength: number
  /** In seconds. */
  readonly halfLife: number
}

/** Names an origin across replays, and across a change to a single event's time. */
export function originKey({ event, at }: { event: GameEvent; at: Moment }): string {
  return event.repeat ? `${event.id}@${at}` : `${event.id}`
}

export type ResidueKind = 'cloud' | 'clinging' | 'trail'
export type PartKind = ResidueKind | 'active'

/**
 * One disc of an origin. Active magic is a part whose decay has yet to begin, so an expiry needs
 * no event of its own. Parts are never changed in place, which lets checkpoints share them.
 */
export interface Part {
  readonly origin: Origin
  /** What it is once it decays. */
  readonly residue: ResidueKind
  readonly start: number
  /** Infinity for active magic with no end. */
  readonly decaysFrom: Moment
  /** In feet. */
  readonly radius: number
  /** It moves with a person's id, or stays at a spot. */
  readonly anchor: Id | Spot
  /** For clinging, the item that it clings to, if it is not on a person. */
  readonly item?: Origin
  /** For a trail, who left it. */
  readonly leftBy?: Id
}

export function isActive(part: Part, moment: Moment): boolean {
  return moment < part.decaysFrom
}

/** Whether it is a casting's lasting spell, or what that left, and not residue of the casting itself. */
export function wasActive({ origin, residue, start, decaysFrom }: Part): boolean {
  if (origin.event.kind !== 'cast' || !origin.event.duration || residue === 'trail') return false
  // One that is dismissed in the second of its casting differs only in its strength.
  return decaysFrom > origin.at || (residue === 'clinging' && start === origin.strength)
}

export function twinklesOf(part: Part, moment: Moment, rules: HouseRules): number {
  return decayed(part.start, moment - part.decaysFrom, part.origin.halfLife, rules)
}

/** A moment by which the part is certain to be spent. */
export function spentBy(part: Part, rules: HouseRules): Moment {
  return Math.ceil(part.decaysFrom + halvingsUntilSpent(part.start, rules) * part.origin.halfLife)
}

/** An item and its destruction share a name, and may stand side by side in a list. */
export function originLabel({ name, event }: { name: string; event?: { kind: string } }): string {
  return event?.kind === 'destroy' ? `${name}, destroyed` : name
}
