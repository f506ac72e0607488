import { useCampaignStore } from '@renderer/stores/campaign'
import { useViewStore } from '@renderer/stores/view'
import type { Campaign } from '@shared/campaign/campaign'
import type { Moment } from '@shared/campaign/fields'
import { Refusal } from '@shared/refusal'
import { moveNow, nextEvent, type Step, stepSeconds } from '@shared/scheduler/steps'

/** `destination` is asked when the move's turn comes, so that quick key presses add up. */
export async function goTo(destination: (campaign: Campaign) => Moment): Promise<void> {
  await useCampaignStore().commit((campaign) => moveNow(campaign, destination(campaign)))
  useViewStore().lookAt()
}

export function takeStep(step: Step, way: 1 | -1): Promise<void> {
  return goTo(({ now, calendar }) => now + way * stepSeconds(step, calendar))
}

export function goToNextEvent(): Promise<void> {
  return goTo((campaign) => {
    const next = nextEvent(campaign, campaign.now)
    if (!next) throw new Refusal('Nothing is planned after now.')
    return next.at
  })
}
