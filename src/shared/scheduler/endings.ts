import TinyQueue from 'tinyqueue'
import type { Campaign } from '../campaign/campaign'
import type { Id, Moment } from '../campaign/fields'
import type { Occurrence } from '../campaign/occurrences'
import { CONDITIONS } from '../rules/conditions'
import { figure } from '../words'
import type { Part } from '../world/part'
import type { Body, Gain, Mark, WorldState } from '../world/state'
import { worldOf } from '../world/world'
import type { Announcement } from './announcement'

type Ending = 'expiry' | 'lapse' | 'condition'
export type Endings = Record<Ending, Map<number | string, Announcement>>

/** What runs out after `from` and up to `to`, even if it also began then. */
export function endingsBetween(campaign: Campaign, from: Moment, to: Moment): Endings {
  const world = worldOf(campaign)
  const watch = new EndingWatch(world.at(from).state, to)
  world.watch(from, to, (state, occurrence) => watch.follow(state, occurrence))
  return watch.finish()
}

/** Nothing in a replay marks an ending, so this keeps what is due until it ends or is replaced. */
class EndingWatch {
  private readonly found: Endings = { expiry: new Map(), lapse: new Map(), condition: new Map() }
  private readonly from: Moment
  private readonly day: number
  /** Each person as last seen. */
  private readonly bodies: Body[]
  private expiring: TinyQueue<Part>

  constructor(
    start: WorldState,
    private readonly to: Moment,
  ) {
    this.from = start.moment
    this.day = start.stage.seconds.day
    this.bodies = start.bodies.map((body) => ({ ...body }))
    this.expiring = this.expiringIn(start)
  }

  follow(state: WorldState, { event, at }: Occurrence): void {
    this.expireUpTo(at)
    if (event.kind === 'end') this.expiring = this.expiringIn(state)
    else if ('duration' in event) {
      const newest = state.parts.at(-1)
      const isOwn = newest?.origin.event === event && newest.origin.at === at
      if (isOwn && this.willExpire(newest, state)) this.expiring.push(newest)
    }
    if (event.kind === 'cast' || event.kind === 'destroy') this.followWitnesses(state)
    else this.followDoer(state, event.who)
  }

  finish(): Endings {
    this.expireUpTo(this.to)
    for (const seen of this.bodies) {
      this.fadeUpTo(seen, this.to, undefined)
      this.lapseUpTo(seen, this.to, [])
    }
    return this.found
  }

  private followWitnesses({ bodies, moment }: WorldState): void {
    for (let seat = 0; seat < bodies.length; seat++) {
      const seen = this.bodies[seat] as Body
      const { fading } = bodies[seat] as Body
      if (seen.fading !== fading) this.fadeUpTo(seen, moment, fading)
    }
  }

  private followDoer(state: WorldState, who: Id | undefined): void {
    const body = state.body(who)
    if (!body) return
    const seen = this.bodies[state.stage.seats.get(body.person.id) as number] as Body
    if (seen.gains !== body.gains) this.lapseUpTo(seen, state.moment, body.gains)
    // What a death takes away did not run its course, so it is not announced.
    if (body.death) this.fadeUpTo(seen, state.moment, undefined)
    else if (seen.permanent && !body.permanent) {
      this.endCondition(seen, seen.permanent, state.moment)
    }
    seen.permanent = body.permanent
  }

  private willExpire({ decaysFrom }: Part, { moment, stage }: WorldState): boolean {
    return stage.rules.residue && decaysFrom > moment && decaysFrom <= this.to
  }

  private expiringIn(state: WorldState): TinyQueue<Part> {
    const parts = state.parts.filter((part) => this.willExpire(part, state))
    return new TinyQueue(parts, (a, b) => a.decaysFrom - b.decaysFrom)
  }

  private expireUpTo(moment: Moment): void {
    while ((this.expiring.peek()?.decaysFrom ?? Infinity) <= moment) {
      const { origin, decaysFrom, anchor } = this.expiring.pop() as Part
      this.count('expiry', origin.event.id, decaysFrom, () => {
        const bearer = this.bodies.find(({ person }) => person.id === anchor)?.person
        return {
          text: `${origin.name}${bearer ? ` on ${bearer.name}` : ''} expires`,
          about: { kind: 'event', id: origin.event.id, at: origin.at },
        }
      })
    }
  }

  private fadeUpTo(seen: Body, moment: Moment, next: Mark | undefined): void {
    const mark = seen.fading
    seen.fading = next
    if (!mark) return
    const endsAt = mark.since + mark.hp * this.day
    if (endsAt > this.from && endsAt <= moment) this.endCondition(seen, mark, endsAt)
  }

  private endCondition({ person }: Body, { reaction }: Mark, at: Moment): void {
    this.count('condition', `${person.id} ${reaction}`, at, () => ({
      text: reaction
        ? `${CONDITIONS[reaction].name} ends for ${person.name}`
        : `The conditions of ${person.name} end`,
      about: { kind: 'person', id: person.id },
    }))
  }

  private lapseUpTo(seen: Body, moment: Moment, next: readonly Gain[]): void {
    const { id, name } = seen.person
    for (const { twinkles, lapsesAt } of seen.gains) {
      if (lapsesAt > moment) break
      if (lapsesAt <= this.from) continue
      this.count('lapse', `${id} ${twinkles}`, lapsesAt, () => ({
        text: `${figure(twinkles)} ${twinkles === 1 ? 'twinkle lapses' : 'twinkles lapse'} from the pool of ${name}`,
        about: { kind: 'person', id },
      }))
    }
    seen.gains = next
  }

  private count(
    ending: Ending,
    key: number | string,
    at: Moment,
    describe: () => Pick<Announcement, 'text' | 'about'>,
  ): void {
    const known = this.found[ending].get(key)
    if (known) known.times++
    else this.found[ending].set(key, { at, times: 1, ...describe() })
  }
}
