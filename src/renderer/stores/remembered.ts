import { useThrottleFn } from '@vueuse/core'
import { type Ref, watch } from 'vue'
import { cache } from './cache'
import { useCampaignStore } from './campaign'

/**
 * Keeps a ref's value for each campaign across restarts, in the cache. It is reset to `initial()`
 * when a campaign opens, and takes the kept value a moment later unless it was set meanwhile.
 * A value that changes in every frame is written no more often than every `pause` milliseconds.
 */
export function remember<Value>(
  name: string,
  state: Ref<Value>,
  initial: () => Value,
  pause = 0,
): void {
  const store = useCampaignStore()
  let key: string | undefined

  async function recall(): Promise<void> {
    const { campaign, folder } = store
    key = undefined
    const fresh = (state.value = initial())
    if (!campaign) return
    // The seed tells a new campaign from a deleted one that had the same folder.
    const wanted = (key = `${folder}\n${campaign.settings.seed}\n${name}`)
    const kept = await cache.remembered.get(wanted)
    if (kept && key === wanted && state.value === fresh) {
      state.value = (JSON.parse(kept.json) as { value: Value }).value
    }
  }

  const keep = useThrottleFn(
    (key: string, value: Value) => cache.remembered.put({ key, json: JSON.stringify({ value }) }),
    pause,
    true,
  )
  watch(() => store.loads, recall, { immediate: true, flush: 'sync' })
  watch(state, (value) => key && keep(key, value), { flush: 'sync' })
}
