import type { Campaign } from '../campaign/campaign'
import type { GameEvent } from '../campaign/event'
import { describeEvent } from '../campaign/event-words'
import type { Moment } from '../campaign/fields'
import { endOf, OccurrenceStream } from '../campaign/occurrences'
import { isPlayerCharacter, playerCharacters } from '../investigation/findable'
import { listed } from '../words'
import { outcomeOf } from '../world/outcome'
import { worldOf } from '../world/world'
import type { Announcement } from './announcement'

/** Each has its witnesses worked out, so a long stretch of time is told from its first ones. */
const MOST_EXAMINED = 200

/** The magic of others that player characters felt, which the GM has to tell them of. */
export function feelingsBetween(campaign: Campaign, from: Moment, to: Moment): Announcement[] {
  if (!campaign.rules.witnesses || playerCharacters(campaign).length === 0) return []
  const isFelt = ({ kind, who }: GameEvent): boolean =>
    (kind === 'cast' || kind === 'destroy') && !isPlayerCharacter(campaign, who)
  const stream = new OccurrenceStream(campaign, endOf(from), isFelt)
  const feelings = new Map<string, Announcement>()
  let examined = 0
  for (let next; (next = stream.next(endOf(to)));) {
    const { event, at } = next
    if (!isFelt(event)) continue
    if (++examined > MOST_EXAMINED) {
      return [...feelings.values()].map((one) => ({ ...one, orMore: one.times > 1 }))
    }
    const names = outcomeOf(worldOf(campaign), next)
      .witnesses.filter(({ person, feels }) => feels && person.type === 'pc')
      .map(({ person }) => person.name)
    // The rolls differ each time that it recurs, so each character gets a count of their own.
    for (const name of event.repeat || names.length === 0 ? names : [listed(names)]) {
      const key = `${event.id} ${name}`
      const text = `Felt by ${name}: ${describeEvent(campaign, event)}`
      const about = { kind: 'event', id: event.id, at } as const
      const before = feelings.get(key) ?? { at, text, times: 0, about }
      feelings.set(key, { ...before, times: before.times + 1 })
    }
  }
  return [...feelings.values()]
}
