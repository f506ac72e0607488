import type { EventOf } from '../../campaign/event'
import { settle, sum } from '../../numbers'
import { isSpent } from '../../rules/strength'
import { figure } from '../../words'
import { discHolds } from '../atlas'
import { isActive, type Part, twinklesOf } from '../part'
import type { Body, Gain, WorldState } from '../state'
import { type Effect, livingBody } from './effect'
import { isCalled } from './origins'

export function unlapsedGains({ moment }: WorldState, body: Body): Gain[] {
  return body.gains.filter((gain) => gain.lapsesAt > moment)
}

export function touches(state: WorldState, body: Body, part: Part): boolean {
  if (part.anchor === body.id) return true
  const centre = state.spotOf(part)
  return !!centre && !!body.spot && discHolds(centre, part.radius, body.spot)
}

/** The strongest residue that fits the event and that the absorber touches; the oldest in a tie. */
export function partToAbsorb(
  state: WorldState,
  event: Omit<EventOf<'absorb'>, 'amount'>,
  body: Body,
): Part | undefined {
  const { moment, stage } = state
  const matches = isCalled(event)
  let chosen: Part | undefined
  let most = 0
  for (const part of state.parts) {
    if (isActive(part, moment) || !matches(part) || !touches(state, body, part)) continue
    if (event.part !== undefined && part.residue !== event.part) continue
    if (event.target !== undefined && part.anchor !== event.target) continue
    const twinkles = settle(twinklesOf(part, moment, stage.rules))
    if (twinkles > most && !isSpent(twinkles, stage.rules)) [chosen, most] = [part, twinkles]
  }
  return chosen
}

export const absorb: Effect<'absorb'> = (state, event) => {
  const body = livingBody(state, event.who)
  if (typeof body === 'string') return body
  const { rules, seconds } = state.stage
  const part = rules.residue ? partToAbsorb(state, event, body) : undefined
  if (!part) return `Did nothing: ${body.person.name} touches no residue of “${event.what}” then.`

  const there = twinklesOf(part, state.moment, rules)
  const taken = Math.min(there, event.amount)
  // Scaling the start, where restarting the decay would not, keeps stepped halvings on their beat.
  const rest = { ...part, start: part.start * (1 - taken / there) }
  state.replacePart(part, taken < there ? rest : undefined)

  const isFuel = part.residue === 'cloud' || rules.poolTakesAllResidue
  if (isFuel && settle(taken) >= rules.leastUsefulGain) {
    const lapsesAt = state.moment + Math.round(rules.poolLapseDays * seconds.day)
    body.gains = [...unlapsedGains(state, body), { twinkles: taken, lapsesAt }]
  }
  return shortfall(event.amount, there)
}

export const spend: Effect<'spend'> = (state, event) => {
  const body = livingBody(state, event.who)
  if (typeof body === 'string') return body
  const gains = unlapsedGains(state, body)
  let owed = event.amount
  body.gains = gains.flatMap((gain) => {
    const paid = Math.min(owed, gain.twinkles)
    owed -= paid
    return settle(gain.twinkles - paid) > 0 ? [{ ...gain, twinkles: gain.twinkles - paid }] : []
  })
  return shortfall(event.amount, sum(gains.map((gain) => gain.twinkles)))
}

function shortfall(wanted: number, there: number): string | undefined {
  if (settle(wanted) <= settle(there)) return undefined
  return `Took only ${figure(there)} of ${figure(wanted)} twinkles: there were no more.`
}
