import type { Moment } from '@shared/campaign/fields'
import { sizeOf } from '@shared/scheduler/announcement'
import { passageOf } from '@shared/scheduler/passage'
import { worldOf } from '@shared/world/world'
import type { Authority } from '../authority/authority'

const MOST_ON_A_TOPIC = 6

/**
 * Tells the window what came about whenever now moves on, however it was moved. Nothing is stored:
 * all after now is pending, so each thing is told once, and again only after a rewind.
 */
export function announcePassingTime(authority: Authority): void {
  let toldUpTo: Moment = 0

  function announce(): void {
    const campaign = authority.store?.campaign
    if (!campaign || campaign.now <= toldUpTo) return
    const from = toldUpTo
    try {
      // A long replay is done in pieces, between which the window's calls are answered.
      if (worldOf(campaign).stepTowards(from) !== undefined) return void setImmediate(announce)
      toldUpTo = campaign.now
      const passage = passageOf(campaign, from, campaign.now, MOST_ON_A_TOPIC)
      const isEventful = Object.values(passage.topics).some((listing) => sizeOf(listing) > 0)
      if (isEventful) authority.broadcast({ type: 'time-passed', passage })
    } catch (error) {
      authority.host.profile.log(error)
    }
  }

  authority.subscribe((broadcast) => {
    const now = authority.store?.campaign.now ?? 0
    if (broadcast.type === 'opened') toldUpTo = now
    if (broadcast.type !== 'changed' || !broadcast.patch.set?.clock) return
    toldUpTo = Math.min(toldUpTo, now)
    // The change is acknowledged first, so that the window never waits for its announcements.
    setImmediate(announce)
  })
}
