import { defineAsyncComponent } from 'vue'

/** Markdown whose parser is loaded only when a note is first shown, to keep the launch quick. */
export const NoteText = defineAsyncComponent(() => import('./UiMarkdown.vue'))
