import type { Id, Moment } from '../campaign/fields'
import { type Person, type Reaction, REACTIONS } from '../campaign/person'
import { sum } from '../numbers'
import { CONDITIONS } from '../rules/conditions'
import type { HouseRules } from '../rules/house-rules'
import { isSpent } from '../rules/strength'
import { figure } from '../words'
import type { Atlas, Spot } from './atlas'
import type { Aura } from './aura'
import { unlapsedGains } from './effects/pool'
import { isActive, twinklesOf } from './part'
import type { Body, Death, Gain, Journey, Mark, WorldState } from './state'
import { remainingHp } from './witnessing'

export interface Condition {
  reaction: Reaction
  name: string
  hp: number
  /** Nothing for a permanent one. */
  endsAt: Moment | undefined
  since: Moment
  /** The event that set its HP. */
  cause: Id
  /** How many of a crowd have it. */
  heads: number | undefined
}

/** A person as they are at one moment. */
export interface Presence {
  person: Person
  spot: Spot | undefined
  journey: Journey | undefined
  /** In twinkles. */
  pool: number
  /** Oldest first. */
  gains: Gain[]
  conditions: Condition[]
  death: Death | undefined
}

/** The world at one moment. It never changes, and works out each answer when first asked. */
export class Scene {
  private knownAuras?: Aura[]
  private knownPeople?: Presence[]

  constructor(readonly state: WorldState) {}

  get moment(): Moment {
    return this.state.moment
  }

  get rules(): HouseRules {
    return this.state.stage.rules
  }

  get atlas(): Atlas {
    return this.state.stage.atlas
  }

  /** Every part that is not spent, oldest first. */
  get auras(): readonly Aura[] {
    return (this.knownAuras ??= this.rules.residue ? this.findAuras() : [])
  }

  get people(): readonly Presence[] {
    return (this.knownPeople ??= this.state.bodies.map((body) => this.presenceOf(body)))
  }

  presence(id: Id | undefined): Presence | undefined {
    const body = this.state.body(id)
    return body && this.presenceOf(body)
  }

  private findAuras(): Aura[] {
    const { state, moment, rules } = this
    const auras: Aura[] = []
    for (const part of state.parts) {
      const twinkles = twinklesOf(part, moment, rules)
      if (isSpent(twinkles, rules)) continue
      const bearer = typeof part.anchor === 'number' ? state.body(part.anchor) : undefined
      const kind = isActive(part, moment) ? 'active' : part.residue
      auras.push({ part, kind, twinkles, spot: state.spotOf(part), carrier: bearer?.person })
    }
    return auras
  }

  private presenceOf(body: Body): Presence {
    const { state } = this
    const { person, spot, journey, fading, permanent, death } = body
    const gains = unlapsedGains(state, body)
    const conditions: Condition[] = []
    const hp = remainingHp(state, fading)
    if (fading && hp > 0) {
      const endsAt = fading.since + fading.hp * state.stage.seconds.day
      conditions.push(...conditionsOf(person, fading, hp, endsAt))
    }
    if (permanent) conditions.push(...conditionsOf(person, permanent, permanent.hp))
    const pool = sum(gains.map((gain) => gain.twinkles))
    return { person, spot, journey, pool, gains, conditions, death }
  }
}

/** One condition, or for a crowd with no set reaction its heads shared evenly among all four. */
function conditionsOf(person: Person, mark: Mark, hp: number, endsAt?: Moment): Condition[] {
  const reactions = mark.reaction ? [mark.reaction] : REACTIONS
  const headCount = person.type === 'crowd' ? (person.headCount ?? REACTIONS.length) : undefined
  return reactions
    .map((reaction, index) => ({
      reaction,
      name: CONDITIONS[reaction].name,
      hp,
      endsAt,
      since: mark.since,
      cause: mark.cause,
      heads: headCount && Math.ceil((headCount - index) / reactions.length),
    }))
    .filter(({ heads }) => heads === undefined || heads > 0)
}

/** Of a crowd, only so many heads have the condition. */
export function suffererName({ name }: Person, heads: number | undefined): string {
  return heads ? `${figure(heads)} of ${name}` : name
}
