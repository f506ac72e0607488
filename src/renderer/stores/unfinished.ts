import { defineStore } from 'pinia'
import { computed, onMounted, onScopeDispose, shallowRef, watch } from 'vue'
import { remember } from './remembered'
import type { NewForm } from './selection'
import { useViewStore } from './view'

export type Unfinished = NewForm & { resumes: number }

/** Forms that were typed in and neither sent nor discarded. They outlast a restart. */
export const useUnfinishedStore = defineStore('unfinished', () => {
  const view = useViewStore()
  /** The latest first. */
  const forms = shallowRef<Unfinished[]>([])
  const openId = shallowRef<number>()
  remember('unfinished forms', forms, () => [])
  remember('open form', openId, () => undefined)

  // The one that the window closed on comes back by itself.
  watch([forms, openId], () => {
    const open = forms.value.find(({ resumes }) => resumes === openId.value)
    if (open && !view.selection) view.select(open)
  })

  const setAside = computed(() => forms.value.filter(({ resumes }) => resumes !== openId.value))

  function discard(id: number): void {
    forms.value = forms.value.filter(({ resumes }) => resumes !== id)
  }

  function keep(form: Unfinished): void {
    forms.value = [form, ...forms.value.filter(({ resumes }) => resumes !== form.resumes)]
  }

  return { openId, setAside, keep, discard }
})

/** A form that holds the GM's work from the start, as one that a typed line has filled does. */
export function asUnfinished(form: NewForm): Unfinished {
  return { ...form, resumes: Date.now() }
}

/** Keeps the calling panel's form from its first edit. Returns what to call once it has been sent. */
export function useUnfinished(form: () => NewForm, resumed?: number): () => void {
  const store = useUnfinishedStore()
  const resumes = resumed ?? Date.now()
  // What the fields fill in for themselves as they appear is not the GM's work.
  onMounted(() => {
    store.openId = resumes
    watch(form, (typed) => store.keep({ ...typed, resumes }), { immediate: resumed !== undefined })
  })
  onScopeDispose(() => store.openId === resumes && (store.openId = undefined))
  return () => store.discard(resumes)
}
