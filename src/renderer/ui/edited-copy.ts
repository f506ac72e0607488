import { nextTick, type ShallowRef, shallowRef, watch } from 'vue'

/**
 * A record's copy for an inline form. It follows the record when that changes, by undo for one,
 * but keeps each field that the GM has typed in meanwhile.
 */
export function useEditedCopy<Value extends object>(
  record: () => Value,
  write: (edited: Value) => Promise<unknown>,
): { draft: ShallowRef<Value>; save: () => Promise<void> } {
  const draft = shallowRef(record()) as ShallowRef<Value>
  const differing = (a: Value, b: Value): (keyof Value)[] =>
    (Object.keys({ ...a, ...b }) as (keyof Value)[]).filter(
      (key) => JSON.stringify(a[key]) !== JSON.stringify(b[key]),
    )

  watch(record, (next, last) => {
    const typed = differing(draft.value, last).map((key) => [key, draft.value[key]])
    draft.value = { ...next, ...Object.fromEntries(typed) }
  })

  async function save(): Promise<void> {
    await nextTick()
    if (differing(draft.value, record()).length > 0) await write(draft.value)
  }

  return { draft, save }
}
