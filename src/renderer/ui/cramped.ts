import { createGlobalState, useMediaQuery } from '@vueuse/core'

/** True in a small window or at a high zoom, where `tokens.css` tightens the spacing too. */
export const useCramped = createGlobalState(() =>
  useMediaQuery('(max-width: 800px), (max-height: 480px)'),
)
