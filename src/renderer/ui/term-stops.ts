import { createSharedComposable, useEventListener } from '@vueuse/core'

const PANELS = 'main, aside, [role=dialog]'

/** Tab stops only at the first mention of each term that a panel shows at that moment. */
export const useTermStops = createSharedComposable(() =>
  useEventListener('keydown', ({ key }) => key === 'Tab' && placeStops(), { capture: true }),
)

function placeStops(): void {
  for (const panel of document.querySelectorAll(PANELS)) {
    const met = new Set<string | undefined>()
    for (const mention of panel.querySelectorAll<HTMLElement>('[data-term][tabindex]')) {
      mention.tabIndex = met.has(mention.dataset.term) ? -1 : 0
      if (mention.checkVisibility()) met.add(mention.dataset.term)
    }
  }
}
