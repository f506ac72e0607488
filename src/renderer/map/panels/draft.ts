import { reactive, watch } from 'vue'

/** Fields to edit, each of which follows its saved value. Saving one never wipes what is typed in another. */
export function useDraft<Fields extends object>(saved: () => Fields): Fields {
  const draft = reactive(saved()) as Fields
  for (const key of Object.keys(draft) as (keyof Fields)[]) {
    watch(
      () => saved()[key],
      (value) => (draft[key] = value),
    )
  }
  return draft
}
