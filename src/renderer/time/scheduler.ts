import { call, onBroadcast } from '@renderer/bridge'
import { useCampaignStore } from '@renderer/stores/campaign'
import { notify } from '@renderer/ui/toasts'
import type { Moment } from '@shared/campaign/fields'
import type { Passage } from '@shared/scheduler/passage'
import type { CatchUp } from '@shared/scheduler/sessions'
import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'

const MOST_UNREAD = 50

/** What main's scheduler has told the window. */
export const useSchedulerStore = defineStore('scheduler', () => {
  const store = useCampaignStore()
  /** Set while the live clock runs. */
  const rate = shallowRef<number>()
  const catchUp = shallowRef<CatchUp>()
  /** Oldest first. */
  const unread = shallowRef<Passage[]>([])
  /** The name of the undo step that made the latest of them. */
  const movedBy = shallowRef<string>()
  /** Set while the page of what has happened is open. */
  const recapSince = shallowRef<Moment>()

  async function refresh(): Promise<void> {
    const status = await call('scheduler-status', {})
    rate.value = status.rate
    catchUp.value = status.catchUp
  }

  // The news of a move can come before the replica has taken the move in.
  let lastMove: string | undefined
  onBroadcast((message) => {
    if (message.type === 'time-passed') {
      unread.value = [...unread.value, message.passage].slice(-MOST_UNREAD)
      movedBy.value = lastMove
    } else if (message.type === 'live-clock') {
      rate.value = message.rate
      if (message.reason) notify(message.reason, undefined, 'error')
    } else if (message.type === 'changed' && message.patch.set?.clock) {
      const { now } = message.patch.set.clock
      lastMove = message.history.undo
      unread.value = unread.value.filter(({ to }) => to <= now)
    }
  })

  watch(
    () => store.loads,
    () => {
      unread.value = []
      catchUp.value = recapSince.value = undefined
    },
    { flush: 'sync' },
  )

  return { rate, catchUp, unread, movedBy, recapSince, refresh }
})
