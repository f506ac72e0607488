import type { EventOf, Ruling } from '../campaign/event'
import type { Id, Moment } from '../campaign/fields'
import { type Person, type Reaction, REACTIONS } from '../campaign/person'
import { settle } from '../numbers'
import { hpAfter } from '../rules/conditions'
import { fixedRoll } from '../rules/dice'
import { costOf, feltEffect, leastMpToFeel, NEAREST, nearestCostEnds } from '../rules/reach'
import type { Spot } from './atlas'
import type { Body, Mark, WorldState } from './state'

/** A casting or a destruction, as bystanders meet it. */
export interface Display {
  event: EventOf<'cast' | 'destroy'>
  spot: Spot
  effect: number
  /** In feet. */
  area: number
  caster: Id | undefined
  target: Id | undefined
}

/** How one person met a display, with every step of the working. */
export interface Witness {
  person: Person
  spot: Spot | undefined
  reach: number
  felt: number
  /** They would feel it with no roll. */
  automatic: boolean
  check: { die: number; skill: number; total: number } | undefined
  feels: boolean
  /** Why it leaves no mark on them. */
  immunity: string | undefined
  /** The HP of the condition that it gives them, or 0. */
  hp: number
  /** The fading condition that they had just before, with what remained of it. */
  before: Mark | undefined
  /** The fading condition that they have afterwards, if this gave them one. */
  after: Mark | undefined
  ruling: Ruling | undefined
}

const SENSE_ROLL = 1
const REACTION_ROLL = 2

/** The living on any map, and a target wherever they are. The caster counts only if it can mark them. */
export function witnessesOf(state: WorldState, display: Display): Witness[] {
  return state.bodies.flatMap((body) => {
    const reach = reachOf(state, display, body)
    return reach === undefined ? [] : [witness(state, display, body, reach)]
  })
}

export function markWitnesses(state: WorldState, display: Display): void {
  const { rules } = state.stage
  if (!rules.witnesses) return
  const ruled = display.event.rulings !== undefined
  const needsImmediacy = !ruled && !rules.conditionsForAllWhoFeel
  if (needsImmediacy && !isImmediate(state, display, NEAREST)) return
  const feet = needsImmediacy ? display.area + nearestCostEnds(rules) : Infinity
  for (const body of state.bodiesNear(display.spot, feet, display.target)) {
    // Most people are immune or far away, and a long replay cannot afford each one's full working.
    if (!ruled && body.immunity) continue
    const reach = reachOf(state, display, body)
    if (reach === undefined) continue
    if (needsImmediacy && !isImmediate(state, display, reach)) continue
    body.fading = witness(state, display, body, reach).after ?? body.fading
  }
}

/** What is left of someone's fading condition, if anything. */
export function remainingHp({ stage, moment }: WorldState, mark: Mark | undefined): number {
  return mark ? hpAfter(mark.hp, moment - mark.since, stage.seconds.day) : 0
}

export function reactionOf(
  state: WorldState,
  event: EventOf<'cast' | 'destroy' | 'magical travel'>,
  person: Person,
): Reaction | undefined {
  if (person.reaction || person.type === 'crowd') return person.reaction
  return REACTIONS[roll(state, event, person, REACTIONS.length, REACTION_ROLL) - 1]
}

function roll(
  { stage, moment }: WorldState,
  event: { id: number; repeat?: unknown },
  person: Person,
  sides: number,
  purpose: number,
): number {
  // A single event keeps its rolls when it is moved in time; a recurring one rolls anew each time.
  const occurrence: Moment = event.repeat ? moment : 0
  return fixedRoll(sides, stage.seed, event.id, occurrence, person.id, purpose)
}

function reachOf(state: WorldState, display: Display, body: Body): number | undefined {
  if (body.death || (body.id === display.caster && body.immunity)) return undefined
  if (body.id === display.target) return NEAREST
  return body.spot && state.stage.atlas.reach(display.spot, display.area, body.spot)
}

function isImmediate({ stage: { rules } }: WorldState, display: Display, reach: number): boolean {
  const isNearest = costOf(reach, rules) === costOf(NEAREST, rules)
  return isNearest && display.effect >= rules.leastImmediateEffect
}

function witness(state: WorldState, display: Display, body: Body, reach: number): Witness {
  const { rules } = state.stage
  const { person, spot, immunity } = body
  const { event } = display
  const ruling = event.rulings?.find(({ who }) => who === person.id)
  const felt = feltEffect(display.effect, reach, rules)
  const isObject = person.type === 'object'
  const automatic = (isObject ? -Infinity : person.mp) >= leastMpToFeel(felt)

  let check: Witness['check']
  if (!automatic && !isObject && person.mp > 0 && felt >= rules.leastEffectToRoll) {
    const die = ruling?.roll ?? roll(state, event, person, rules.senseDie, SENSE_ROLL)
    const skill = person.senseMagic ?? person.mp
    check = { die, skill, total: die + skill + felt }
  }
  const feels = ruling?.feels ?? (automatic || (!!check && check.total >= rules.senseTarget))

  const exposed = isImmediate(state, display, reach) || (rules.conditionsForAllWhoFeel && feels)
  const ruledKind = ruling?.condition === 'none' ? undefined : ruling?.condition
  const marked = ruling?.condition ? ruledKind !== undefined : exposed && !immunity
  const hp = marked ? (ruling?.hp ?? Math.max(1, Math.floor(settle(felt * rules.hpPerEffect)))) : 0

  const remaining = remainingHp(state, body.fading)
  const kept = remaining > 0 ? body.fading : undefined
  let after: Mark | undefined
  if (hp > remaining) {
    const reaction = ruledKind ?? (kept ? kept.reaction : reactionOf(state, event, person))
    after = { reaction, hp, since: state.moment, cause: event.id }
  } else if (marked && kept) {
    after = ruledKind ? { ...kept, reaction: ruledKind } : kept
  }
  const before = kept && { ...kept, hp: remaining }
  return { person, spot, reach, felt, automatic, check, feels, immunity, hp, before, after, ruling }
}
