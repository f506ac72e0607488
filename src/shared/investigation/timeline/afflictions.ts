import type { Campaign } from '../../campaign/campaign'
import { derived } from '../../campaign/derived'
import type { Moment } from '../../campaign/fields'
import { someOccurrences } from '../../campaign/occurrences'
import type { Condition, Presence } from '../../world/scene'
import { sceneIfReachable } from '../horizon'
import { scheduleOf } from './filter'

/** One condition of one person, from when it was gained to the first second without it. */
export interface Affliction {
  presence: Presence
  condition: Condition
  from: Moment
  to: Moment
}

const MOST_LOOKS = 80
const CAUSES = new Set(['cast', 'destroy', 'magical travel', 'buy down', 'death'])

const causes = derived(['events', 'calendar'], (campaign) =>
  scheduleOf(
    campaign,
    campaign.orderedEvents.filter(({ kind }) => CAUSES.has(kind)),
  ),
)

/** Nothing, if the period is both too long and too busy to work through. */
export function afflictionsBetween(
  campaign: Campaign,
  from: Moment,
  to: Moment,
): Affliction[] | undefined {
  const moments = momentsToLookAt(campaign, from, to)
  if (!moments) return undefined
  const all: Affliction[] = []
  let open = new Map<string, Affliction>()
  for (const moment of moments) {
    const held = new Map<string, Affliction>()
    for (const presence of sceneIfReachable(campaign, moment)?.people ?? []) {
      for (const condition of presence.conditions) {
        const { reaction, since, endsAt = Infinity } = condition
        const key = `${presence.person.id} ${reaction} ${endsAt === Infinity}`
        // A new encounter that renews a condition before it ends lengthens the same affliction.
        let affliction = open.get(key)
        open.delete(key)
        if (affliction && affliction.to >= since) affliction.to = endsAt
        else all.push((affliction = { presence, condition, from: since, to: endsAt }))
        held.set(key, affliction)
      }
    }
    for (const ended of open.values()) ended.to = Math.min(ended.to, moment)
    open = held
  }
  return all
}

/** After each event that can change a condition, or else daily, as none fades in less than a day. */
function momentsToLookAt(campaign: Campaign, from: Moment, to: Moment): Moment[] | undefined {
  const changes = someOccurrences(causes(campaign), from + 1, to, MOST_LOOKS + 1)
  if (changes.length <= MOST_LOOKS) return [from, ...changes.map(({ at }) => at)]
  const { day } = campaign.calendar.seconds
  const days = Math.ceil((to - from) / day)
  if (days > MOST_LOOKS) return undefined
  return Array.from({ length: days + 1 }, (_, index) => Math.min(to, from + index * day))
}
