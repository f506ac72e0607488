import { figure } from '../../words'
import { reactionOf } from '../witnessing'
import { type Effect, PERSON_GONE } from './effect'

export const magicalTravel: Effect<'magical travel'> = (state, event) => {
  const body = state.body(event.who)
  if (!body) return PERSON_GONE
  const { person, permanent } = body
  const { rules } = state.stage
  const hasMind = person.type !== 'object' && !body.death
  if (!rules.witnesses || person.magician || !hasMind) return undefined
  body.permanent = {
    reaction: event.reaction ?? (permanent ? permanent.reaction : reactionOf(state, event, person)),
    hp: rules.permanentHp,
    since: state.moment,
    cause: event.id,
  }
  return undefined
}

export const buyDown: Effect<'buy down'> = (state, event) => {
  const body = state.body(event.who)
  if (!body) return PERSON_GONE
  const { permanent, person } = body
  if (!permanent) return `Did nothing: ${person.name} has no permanent condition at that time.`
  const hp = permanent.hp - event.amount
  body.permanent = hp > 0 ? { ...permanent, hp } : undefined
  if (hp >= 0) return undefined
  return `Bought down only ${figure(permanent.hp)} of ${figure(event.amount)} HP: there were no more.`
}
