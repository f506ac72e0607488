import { inSteps, useLatestSteps } from '@renderer/ui/progress'
import type { Campaign } from '@shared/campaign/campaign'
import type { Moment } from '@shared/campaign/fields'
import { Refusal } from '@shared/refusal'
import { worldOf } from '@shared/world/world'
import { type Ref, shallowRef, watch } from 'vue'

const LABEL = 'Working through the events'

/** A moment out of reach counts as done: whoever then asks about it is refused. */
function stepTowards(campaign: Campaign, moment: Moment): number | undefined {
  try {
    return worldOf(campaign).stepTowards(moment)
  } catch (error) {
    if (error instanceof Refusal) return undefined
    throw error
  }
}

/** Any view would otherwise do this as it renders, all in one go and with nothing to show for it. */
export function replayTo(campaign: Campaign, moment: Moment): Promise<void> {
  return inSteps(LABEL, () => stepTowards(campaign, moment))
}

type Replay = (campaign: Campaign, moment: Moment | undefined, then: () => void) => void

/** Calls back once a moment is quick to ask about, which is mostly at once. The latest call wins. */
export function useReplay(): Replay {
  const start = useLatestSteps(LABEL)
  return (campaign, moment, then) =>
    start(() => (moment === undefined ? undefined : stepTowards(campaign, moment)), then)
}

/** False while the world is still being replayed up to a moment that may be years ahead. */
export function useReached(
  campaign: Readonly<Ref<Campaign>>,
  moment: () => Moment | undefined,
): Readonly<Ref<boolean>> {
  const replay = useReplay()
  const isReached = shallowRef(false)
  watch(
    () => [campaign.value, moment()] as const,
    ([replica, wanted]) => {
      let isDone = false
      replay(replica, wanted, () => (isReached.value = isDone = true))
      isReached.value = isDone
    },
    { immediate: true, flush: 'sync' },
  )
  return isReached
}
