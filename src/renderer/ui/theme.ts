import { createGlobalState, useLocalStorage } from '@vueuse/core'
import { watch } from 'vue'

/** Canvases watch this, to read the colour tokens again. */
export const useTheme = createGlobalState(() => {
  const theme = useLocalStorage<'dark' | 'light'>('theme', 'dark')
  watch(theme, (name) => (document.documentElement.dataset.theme = name), {
    immediate: true,
    flush: 'sync',
  })
  return theme
})

/** A colour from `tokens.css`, for drawing on a canvas. */
export function colourToken(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim()
}
