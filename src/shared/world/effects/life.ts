import { isActive } from '../part'
import { type Effect, livingBody, PERSON_GONE } from './effect'
import { endJourney } from './movement'

/** The body stays where it falls, with its items, the spells on it and what clings to it. */
export const death: Effect<'death'> = (state, event) => {
  const body = livingBody(state, event.who)
  if (typeof body === 'string') return body
  const { moment } = state
  body.death = { at: moment, cause: event.id }
  body.fading = body.permanent = undefined
  body.gains = []
  if (body.journey) endJourney(state, body)
  for (const part of body.borne) {
    if (part.origin.event.kind === 'creature' && isActive(part, moment)) {
      state.replacePart(part, { ...part, decaysFrom: moment })
    }
  }
  return undefined
}

export const revival: Effect<'revival'> = (state, event) => {
  const body = state.body(event.who)
  if (!body) return PERSON_GONE
  if (!body.death) return `Did nothing: ${body.person.name} is alive at that time.`
  body.death = undefined
  return undefined
}
