import type { Campaign } from '../campaign/campaign'
import type { Id, Moment } from '../campaign/fields'
import type { Person, Reaction } from '../campaign/person'
import { immunityOf } from '../rules/conditions'
import type { HouseRules } from '../rules/house-rules'
import { Atlas, type Spot } from './atlas'
import { isActive, type Part, spentBy } from './part'

/** What stays the same throughout a replay. */
export interface Stage {
  readonly atlas: Atlas
  readonly rules: HouseRules
  readonly seconds: Campaign['calendar']['seconds']
  readonly seed: number
  /** Each person's position in `WorldState.bodies`. */
  readonly seats: ReadonlyMap<Id, number>
}

export interface Gain {
  readonly twinkles: number
  readonly lapsesAt: Moment
}

export interface Mark {
  /** Nothing for a crowd that splits among all four. */
  readonly reaction: Reaction | undefined
  readonly hp: number
  readonly since: Moment
  /** The event that set its HP. */
  readonly cause: Id
}

export interface Journey {
  readonly stops: readonly { spot: Spot; at: Moment }[]
  /** The first stop not yet reached. */
  readonly next: number
}

export interface Death {
  readonly at: Moment
  /** The event that tells of it. */
  readonly cause: Id
}

/** One person's share of the state. Its fields are replaced, never changed in place. */
export interface Body {
  person: Person
  /** These two repeat the person's, whose many shapes make them slow to read in a long replay. */
  readonly id: Id
  readonly immunity: string | undefined
  spot: Spot | undefined
  journey: Journey | undefined
  /** The active parts that they bear, and perhaps some that have expired. */
  borne: readonly Part[]
  gains: readonly Gain[]
  fading: Mark | undefined
  permanent: Mark | undefined
  death: Death | undefined
}

/** Ids are compared several times faster when all of them are numbers. */
const NOBODY: Id = 0
const LEAST_PARTS_TO_SWEEP = 64

function without(parts: readonly Part[], part: Part): Part[] {
  return parts.filter((other) => other !== part)
}

/** The world as a replay has left it at `moment`. */
export class WorldState {
  moment: Moment = -Infinity
  /** Oldest first. Spent parts linger until the next sweep. */
  parts: Part[] = []
  /** The active parts of items, oldest first. */
  items: readonly Part[] = []
  /** Those of them that nobody carries. */
  looseItems: readonly Part[] = []
  /** Those who are on a journey. */
  travellers: Body[] = []
  private sweepAt = LEAST_PARTS_TO_SWEEP

  private constructor(
    readonly stage: Stage,
    readonly bodies: readonly Body[],
  ) {}

  static before(campaign: Campaign): WorldState {
    const people = campaign.all('people').sort((a, b) => a.id - b.id)
    const atlas = new Atlas(campaign)
    const stage: Stage = {
      atlas,
      rules: campaign.rules,
      seconds: campaign.calendar.seconds,
      seed: campaign.settings.seed,
      seats: new Map(people.map((person, seat) => [person.id, seat])),
    }
    const bodies = people.map((person) => ({
      person,
      id: person.id,
      immunity: immunityOf(person, campaign.rules),
      spot: atlas.locate(person.start),
      journey: undefined,
      borne: [],
      gains: [],
      fading: undefined,
      permanent: undefined,
      death: undefined,
    }))
    return new WorldState(stage, bodies)
  }

  copy(): WorldState {
    const bodies = this.bodies.map((body) => ({ ...body }))
    const copy = new WorldState(this.stage, bodies)
    copy.moment = this.moment
    copy.parts = this.parts.slice()
    copy.items = this.items
    copy.looseItems = this.looseItems
    copy.travellers = bodies.filter((body) => body.journey)
    copy.sweepAt = this.sweepAt
    return copy
  }

  body(id: Id | undefined): Body | undefined {
    const seat = id === undefined ? undefined : this.stage.seats.get(id)
    return seat === undefined ? undefined : this.bodies[seat]
  }

  /**
   * A quick sieve ahead of a rule's own test: everyone within so many feet of a spot and a few
   * just beyond, with up to two others wherever they are.
   */
  bodiesNear({ east, south }: Spot, feet: number, one = NOBODY, another = NOBODY): readonly Body[] {
    const { bodies } = this
    if (feet === Infinity) return bodies
    const near: Body[] = []
    const most = feet + 1
    for (const body of bodies) {
      const { spot, id } = body
      const isNear =
        spot !== undefined &&
        Math.abs(spot.east - east) <= most &&
        Math.abs(spot.south - south) <= most
      if (isNear || id === one || id === another) near.push(body)
    }
    return near
  }

  /** Nothing, while its carrier is on no map. */
  spotOf({ anchor }: Part): Spot | undefined {
    return typeof anchor === 'number' ? this.body(anchor)?.spot : anchor
  }

  addPart(part: Part): void {
    if (this.parts.length >= this.sweepAt) this.sweep()
    this.parts.push(part)
    if (!isActive(part, this.moment)) return
    if (part.origin.event.kind === 'item') this.items = [...this.items, part]
    this.index(part)
  }

  /** With no successor, the part just ends. */
  replacePart(part: Part, successor?: Part): void {
    const index = this.parts.lastIndexOf(part)
    if (successor) this.parts[index] = successor
    else this.parts.splice(index, 1)
    if (!isActive(part, this.moment)) return
    const active = successor && isActive(successor, this.moment) ? successor : undefined
    if (part.origin.event.kind === 'item') {
      this.items = active
        ? this.items.map((item) => (item === part ? active : item))
        : without(this.items, part)
    }
    const bearer = typeof part.anchor === 'number' ? this.body(part.anchor) : undefined
    if (bearer) bearer.borne = without(bearer.borne, part)
    else this.looseItems = without(this.looseItems, part)
    if (active) this.index(active)
  }

  private index(part: Part): void {
    if (typeof part.anchor === 'number') {
      const bearer = this.body(part.anchor) as Body
      bearer.borne = [...bearer.borne.filter((other) => isActive(other, this.moment)), part]
    } else if (part.origin.event.kind === 'item') {
      this.looseItems = [...this.looseItems, part]
    }
  }

  private sweep(): void {
    const { moment, stage } = this
    this.parts = this.parts.filter((part) => spentBy(part, stage.rules) > moment)
    this.sweepAt = Math.max(LEAST_PARTS_TO_SWEEP, this.parts.length * 2)
  }
}
