import type { Person } from '../campaign/person'
import { settle } from '../numbers'
import { bandOf, dcOf } from '../rules/dc'
import type { Band, HouseRules } from '../rules/house-rules'
import { discHolds, type Spot } from './atlas'
import type { Origin, Part, PartKind } from './part'

/** A part as it is at one moment. */
export interface Aura {
  part: Part
  kind: PartKind
  twinkles: number
  /** Nothing while its carrier is on no map. */
  spot: Spot | undefined
  carrier: Person | undefined
}

export interface Reading {
  twinkles: number
  dc: number
  band: Band
  live: boolean
}

/** One origin counts once: its strongest part stands for it, and an active one wins a tie. */
export function outranks(aura: Aura, other: Aura): boolean {
  const lead = settle(aura.twinkles) - settle(other.twinkles)
  return lead > 0 || (lead === 0 && aura.kind === 'active' && other.kind !== 'active')
}

/** The aura that stands for each origin among these. */
export function standing(auras: Iterable<Aura>): Aura[] {
  const byOrigin = new Map<Origin, Aura>()
  for (const aura of auras) {
    const rival = byOrigin.get(aura.part.origin)
    if (!rival || outranks(aura, rival)) byOrigin.set(aura.part.origin, aura)
  }
  return [...byOrigin.values()]
}

/** What stands for each origin at a spot, strongest first. */
export function standingAt(auras: readonly Aura[], spot: Spot): Aura[] {
  const covering = auras.filter((aura) => aura.spot && discHolds(aura.spot, aura.part.radius, spot))
  return standing(covering).sort(strongestFirst)
}

/** The strength, DC and band of one aura, or of several from different origins taken together. */
export function readingOf(auras: readonly Aura[], rules: HouseRules): Reading {
  const twinkles = auras.reduce((total, aura) => total + aura.twinkles, 0)
  const live = auras.some((aura) => aura.kind === 'active')
  return { twinkles, dc: dcOf(twinkles, live, rules), band: bandOf(twinkles, rules), live }
}

export function strongestFirst(a: Aura, b: Aura): number {
  return b.twinkles - a.twinkles
}

/** The item that it clings to, or else the person whom it moves with. */
export function carrierName({ part, carrier }: Aura): string | undefined {
  return part.item?.name ?? carrier?.name
}
