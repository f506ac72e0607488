import type { Campaign } from '../campaign/campaign'
import type { Moment } from '../campaign/fields'
import { leastGap } from '../campaign/repeat-load'
import { partitionPoint } from '../numbers'
import { Refusal } from '../refusal'
import type { Scene } from '../world/scene'
import { worldOf } from '../world/world'

/** About as many as can be replayed without the window seeming to stop. */
const QUICK_OCCURRENCES = 50_000

/** How far past a moment that has been replayed the world can be looked at without a wait. */
export function horizonAfter(campaign: Campaign, moment: Moment): Moment {
  const { orderedEvents, recurringEvents, calendar } = campaign
  const passed = partitionPoint(orderedEvents, ({ at }) => at <= moment)
  let perSecond = 0
  for (const event of recurringEvents) {
    const goesOn = (event.repeat?.until ?? Infinity) > moment
    if (goesOn) perSecond += 1 / leastGap(event, calendar.seconds.day)
  }
  const bySingles = orderedEvents[passed + QUICK_OCCURRENCES]?.at ?? Infinity
  return Math.min(bySingles, moment + Math.floor(QUICK_OCCURRENCES / perSecond))
}

/** Nothing for a moment further off than recurring events can be replayed to. */
export function sceneIfReachable(campaign: Campaign, moment: Moment): Scene | undefined {
  try {
    return worldOf(campaign).at(moment)
  } catch (error) {
    if (error instanceof Refusal) return undefined
    throw error
  }
}
