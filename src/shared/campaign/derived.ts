import type { Campaign } from './campaign'
import type { GameEvent } from './event'
import type { Singles, Table } from './patch'

/** A table or a single, or only those events that pass a test. */
type Source = Table | keyof Singles | ((event: GameEvent) => boolean)

/** Keeps what `build` makes of each campaign until one of the `sources` changes. */
export function derived<Value>(
  sources: readonly Source[],
  build: (campaign: Campaign) => Value,
): (campaign: Campaign) => Value {
  const kept = new WeakMap<Campaign, { value?: Value }>()
  return (campaign) => {
    const slot = kept.get(campaign) ?? {}
    if (!kept.has(campaign)) {
      kept.set(campaign, slot)
      campaign.observe(({ set, put, remove }, inverse) => {
        const changed = { ...set, ...put, ...remove }
        const isChanged = (source: Source): boolean =>
          typeof source === 'string'
            ? source in changed
            : [put?.events, inverse.put?.events].some((events) => events?.some(source))
        if (sources.some(isChanged)) slot.value = undefined
      })
    }
    return (slot.value ??= build(campaign))
  }
}
