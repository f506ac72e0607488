import { nextTick, shallowReactive, type ShallowRef, shallowRef, watch } from 'vue'

/**
 * A record's copy for an inline form. It follows the record when that changes, by undo for one,
 * but keeps each field that the GM has typed in meanwhile.
 */
export function useEditedCopy<Value extends object>(
  record: () => Value,
  write: (edited: Value) => Promise<unknown>,
): { draft: ShallowRef<Value>; save: () => Promise<void> } {
  const draft = shallowRef(shallowReactive({ ...record() })) as ShallowRef<Value>
  const differing = (a: Value, b: Value): (keyof Value)[] =>
    (Object.keys({ ...a, ...b }) as (keyof Value)[]).filter(
      (key) => JSON.stringify(a[key]) !== JSON.stringify(b[key]),
    )

  function follow(since: Value): void {
    const typed = differing(draft.value, since).map((key) => [key, draft.value[key]])
    draft.value = shallowReactive({ ...record(), ...Object.fromEntries(typed) })
  }

  /** The latest edit, until it has been saved. The record lags behind it. */
  let sent: Value | undefined
  watch(record, (_, last) => sent ?? follow(last))

  async function save(): Promise<void> {
    await nextTick()
    const edited = { ...draft.value }
    let since = record()
    if (differing(edited, sent ?? since).length === 0) return
    sent = edited
    try {
      await write(edited)
      // Saving may have tidied a value, which would otherwise count as typed for ever.
      since = edited
      await nextTick()
    } finally {
      if (sent === edited) {
        sent = undefined
        follow(since)
      }
    }
  }

  return { draft, save }
}
