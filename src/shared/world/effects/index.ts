import type { EventKind, GameEvent } from '../../campaign/event'
import type { Moment } from '../../campaign/fields'
import type { WorldState } from '../state'
import type { Effect } from './effect'
import { destroy, give, item } from './items'
import { death, revival } from './life'
import { cast, creature, enchantment, end } from './magic'
import { advanceTravellers, move } from './movement'
import { buyDown, magicalTravel } from './permanent'
import { absorb, spend } from './pool'

const EFFECTS: { [Kind in EventKind]: Effect<Kind> } = {
  cast,
  move,
  item,
  enchantment,
  creature,
  give,
  end,
  destroy,
  absorb,
  spend,
  'magical travel': magicalTravel,
  'buy down': buyDown,
  death,
  revival,
  note: () => undefined,
}

export function passTime(state: WorldState, moment: Moment): void {
  if (moment === state.moment) return
  state.moment = moment
  if (state.travellers.length > 0) advanceTravellers(state)
}

/** Makes one occurrence of an event happen, and returns its flag if it has one. */
export function happen(state: WorldState, event: GameEvent, at: Moment): string | undefined {
  passTime(state, at)
  return (EFFECTS[event.kind] as Effect<EventKind>)(state, event)
}
