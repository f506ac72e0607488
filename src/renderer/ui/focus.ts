import { useCurrentElement } from '@vueuse/core'
import { onMounted } from 'vue'

/** Moves the focus into the calling component when it appears, so that typing can start at once. */
export function useFirstFocus(selector: () => string): void {
  const root = useCurrentElement<HTMLElement>()
  onMounted(() => root.value.querySelector<HTMLElement>(selector())?.focus())
}

/** For a control with no native `change`, so that an inline form saves after it too. */
export function announceChange(element: Element | null): void {
  element?.dispatchEvent(new Event('change', { bubbles: true }))
}

/**
 * Runs once a closing dialog or menu has given the focus back, so that what it opens can keep it.
 * A busy window takes keys before timers, so the next key does not get to overtake it.
 */
export function afterClosing(run: () => unknown): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve)
    addEventListener('keydown', resolve, { capture: true, once: true })
  }).then(run)
}
