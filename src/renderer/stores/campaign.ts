import { call, onBroadcast } from '@renderer/bridge'
import { showingProgress } from '@renderer/ui/progress'
import { dismissCampaignNews, dismissChange, reportError } from '@renderer/ui/toasts'
import type { Campaign } from '@shared/campaign/campaign'
import type { Moment } from '@shared/campaign/fields'
import type { Change, Row, Table } from '@shared/campaign/patch'
import type { Broadcast, Input, OperationName, Output } from '@shared/contract'
import { until } from '@vueuse/core'
import { defineStore } from 'pinia'
import {
  computed,
  type ComputedRef,
  type Ref,
  shallowReactive,
  shallowRef,
  toRef,
  triggerRef,
} from 'vue'
import { replayTo } from './replay'
import { fetchReplica, OPENING, openWithHeadStart } from './replica'

export function openCampaign(folder: string): Promise<unknown> {
  return showingProgress(OPENING, openWithHeadStart(folder))
}

/** The window's replica of the open campaign. It changes only when main says that it has. */
export const useCampaignStore = defineStore('campaign', () => {
  const campaign = shallowRef<Campaign>()
  const folder = shallowRef<string>()
  const revision = shallowRef(0)
  const history = shallowRef<{ undo?: string; redo?: string }>({})
  const notices = shallowRef<string[]>([])
  /** Counts the campaigns that this window has loaded; 0 until main first answers. */
  const loads = shallowRef(0)
  /** Main has another campaign open already, but the last one is still in sight. */
  const isOpening = shallowRef(false)
  /** The revision at which each table or single last changed, for work too dear to do on any change. */
  const changedAt = shallowReactive<Record<string, number>>({})
  /** A moment other than now that is in view. A change is replayed that far before it shows. */
  const looking = shallowRef<Moment>()

  let queue: Promise<unknown> = Promise.resolve()
  let loading: Promise<void> = Promise.resolve()

  async function load(): Promise<void> {
    const state = await fetchReplica()
    campaign.value = state?.replica
    folder.value = state?.folder
    revision.value = state?.revision ?? 0
    history.value = state?.history ?? {}
    notices.value = state?.notices ?? []
    loads.value++
  }

  function open(): Promise<void> {
    isOpening.value = true
    dismissCampaignNews()
    return showingProgress(OPENING, load()).finally(() => (isOpening.value = false))
  }

  async function follow({
    patch,
    ...after
  }: Extract<Broadcast, { type: 'changed' }>): Promise<void> {
    campaign.value?.apply(patch)
    history.value = after.history
    if (campaign.value) {
      const { now } = campaign.value
      await replayTo(campaign.value, Math.max(now, looking.value ?? now))
    }
    revision.value = after.revision
    for (const name of Object.keys({ ...patch.set, ...patch.put, ...patch.remove })) {
      changedAt[name] = revision.value
    }
    triggerRef(campaign)
  }

  // Messages are taken strictly in turn, so that none is applied to a replica still being loaded.
  function inTurn(step: () => void | Promise<void>): void {
    loading = loading.then(step).catch(reportError)
  }

  onBroadcast((message) => {
    if (message.type === 'opened') inTurn(open)
    if (message.type !== 'changed') return
    inTurn(async () => {
      if (message.revision <= revision.value) return
      if (message.revision > revision.value + 1) return open()
      await follow(message)
    })
  })
  inTurn(open)

  /** Calls an operation that may change the campaign, and resolves once the replica has the change. */
  async function perform<Name extends OperationName>(
    name: Name,
    input: Input<Name>,
  ): Promise<Output<Name>> {
    const reply = call(name, input)
    // The change is shown only as the reply comes, so that what follows shares the one frame.
    inTurn(async () => void (await Promise.allSettled([reply])))
    const output = await reply
    await loading
    return output
  }

  /** Starts once all that the GM asked for earlier has been saved, so that quick keys keep their order. */
  function afterSaves(work: () => Promise<void>): Promise<void> {
    const done = queue.then(work)
    queue = done.catch(() => undefined)
    return done
  }

  /**
   * Saves the change that `build` makes of the campaign as it then is, and resolves once the
   * replica has it. `build` runs again if something else was saved first.
   */
  function commit(build: (campaign: Campaign) => Change | undefined): Promise<void> {
    const meantFor = folder.value
    const attempt = async (): Promise<void> => {
      const change = folder.value === meantFor && campaign.value && build(campaign.value)
      if (!change) return
      const basis = revision.value
      // Drafts are Vue proxies, which cannot cross to main.
      const plain = JSON.parse(JSON.stringify(change)) as Change
      const { applied } = await perform('campaign-change', { revision: basis, change: plain })
      await until(revision).not.toBe(basis)
      if (applied) dismissChange()
      else await attempt()
    }
    return afterSaves(attempt)
  }

  return {
    campaign,
    folder,
    revision,
    history,
    notices,
    loads,
    isOpening,
    changedAt,
    looking,
    afterSaves,
    commit,
    perform,
  }
})

/**
 * The open campaign, for components inside the workspace. It is one object changed in place, so
 * read it through this ref each time: as a prop or a computed's result it would look unchanged.
 */
export function useCampaign(): Readonly<Ref<Campaign>> {
  const store = useCampaignStore()
  // The workspace may render once more while it closes.
  let last = store.campaign as Campaign
  return toRef(() => (last = store.campaign ?? last))
}

/** A table's rows, worked out anew only when that table changes. */
export function useRows<Name extends Table>(table: Name): ComputedRef<Row<Name>[]> {
  const store = useCampaignStore()
  const campaign = store.campaign as Campaign
  return computed(() => {
    void store.changedAt[table]
    return campaign.all(table)
  })
}
