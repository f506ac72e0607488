import type { Campaign } from './campaign'
import type { Singles, Table } from './patch'

/** Keeps what `build` makes of each campaign until one of the `sources` changes. */
export function derived<Value>(
  sources: readonly (Table | keyof Singles)[],
  build: (campaign: Campaign) => Value,
): (campaign: Campaign) => Value {
  const kept = new WeakMap<Campaign, { value?: Value }>()
  return (campaign) => {
    const slot = kept.get(campaign) ?? {}
    if (!kept.has(campaign)) {
      kept.set(campaign, slot)
      campaign.observe(({ set, put, remove }) => {
        const changed = { ...set, ...put, ...remove }
        if (sources.some((source) => source in changed)) slot.value = undefined
      })
    }
    return (slot.value ??= build(campaign))
  }
}
