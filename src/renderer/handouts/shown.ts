import type { Id } from '@shared/campaign/fields'
import { shallowRef } from 'vue'

/** What the handouts view shows. With nothing chosen, it is the newest handout. */
export const shown = shallowRef<Id | 'prep'>()
