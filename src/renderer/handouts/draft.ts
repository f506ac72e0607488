import { useCampaignStore } from '@renderer/stores/campaign'
import { reportError } from '@renderer/ui/toasts'
import { putChange } from '@shared/campaign/changes'
import type { Handout } from '@shared/handouts/handout'
import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { computed, onScopeDispose, shallowRef, type WritableComputedRef } from 'vue'

const TYPING_PAUSE = 400

/** A handout that shows each edit at once, and saves it when the GM pauses or moves on. */
export function useDraft(kept: () => Handout): WritableComputedRef<Handout> {
  const store = useCampaignStore()
  const { folder } = store
  const unsaved = shallowRef<Handout>()
  let sent: Handout | undefined

  async function save(): Promise<void> {
    const edited = unsaved.value
    if (!edited || edited === sent || store.folder !== folder) return
    sent = edited
    await store
      .commit(
        (campaign) =>
          campaign.get('handouts', edited.id) && putChange('Edit a handout', 'handouts', edited),
      )
      .catch(reportError)
    if (unsaved.value === edited) unsaved.value = undefined
  }

  const { start } = useTimeoutFn(save, TYPING_PAUSE, { immediate: false })
  useEventListener(['change', 'focusout', 'blur'], save)
  onScopeDispose(save)

  return computed({
    get: () => unsaved.value ?? kept(),
    set(edited) {
      unsaved.value = edited
      start()
    },
  })
}
