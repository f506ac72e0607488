import { useCampaign } from '@renderer/stores/campaign'
import { useReplay } from '@renderer/stores/replay'
import type { Moment } from '@shared/campaign/fields'
import { Refusal } from '@shared/refusal'
import type { Listing } from '@shared/scheduler/announcement'
import { cluesAtStake } from '@shared/scheduler/passage'
import { type Ref, shallowRef, watch } from 'vue'

const MOST_NAMED = 6
const SETTLE_MS = 150

/** The clues that moving now to a moment would lose, worked out once keys and pointer are still. */
export function useStakes(to: () => Moment | undefined): Readonly<Ref<Listing | undefined>> {
  const campaign = useCampaign()
  const replay = useReplay()
  const stakes = shallowRef<Listing>()

  function weigh(): void {
    stakes.value = undefined
    try {
      const found = cluesAtStake(campaign.value, campaign.value.now, to() ?? -Infinity, MOST_NAMED)
      if (found.items.length > 0) stakes.value = found
    } catch (error) {
      // A moment out of reach is refused when the GM asks for it.
      if (!(error instanceof Refusal)) throw error
    }
  }

  watch(
    () => [campaign.value, to()],
    (_now, _before, onCleanup) => {
      const timer = setTimeout(() => replay(campaign.value, to(), weigh), SETTLE_MS)
      onCleanup(() => clearTimeout(timer))
    },
    { immediate: true },
  )
  return stakes
}
