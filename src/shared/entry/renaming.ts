import type { Campaign } from '../campaign/campaign'
import type { EventFields, GameEvent } from '../campaign/event'
import { makesOrigin } from '../investigation/origins'
import { nameKey } from '../words'

const ACTS_ON_ORIGIN = ['give', 'end', 'destroy', 'absorb']

/** The events that act on what an edited one makes, under the new name that the edit gives it. */
export function renamedAlong(campaign: Campaign, edited: EventFields): GameEvent[] {
  const old: EventFields | undefined = campaign.get('events', edited.id)
  const { what } = edited
  if (!old?.what || !what || old.what === what) return []
  // A destruction takes its name from its item, so a new one means that it destroys another.
  if (edited.kind === 'destroy' || !makesOrigin(edited as GameEvent)) return []
  const key = nameKey(old.what)
  const namesakes = (campaign.orderedEvents as readonly EventFields[]).filter(
    (event) => event.id !== edited.id && event.what && nameKey(event.what) === key,
  )
  const isFollower = ({ kind }: EventFields): boolean => ACTS_ON_ORIGIN.includes(kind)
  // An event from a sheet has only the name to go by, which may be another origin's too.
  const isOnlyOne = namesakes.every((event) => event.kind === 'note' || isFollower(event))
  const sources = new Set([edited.id])
  let latest = edited.id
  return namesakes.filter(isFollower).flatMap((event) => {
    if (!(event.of === undefined ? isOnlyOne : sources.has(event.of))) return []
    // The new name may be another origin's too, so the link is made fast.
    const of = event.of ?? (event.kind === 'absorb' ? latest : edited.id)
    // Its destruction leaves a cloud of the same name, which may be absorbed in turn.
    if (event.kind === 'destroy') sources.add((latest = event.id))
    return { ...event, what, of } as GameEvent
  })
}
