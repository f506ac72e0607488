<script setup lang="ts">
import { fontCssFor } from '@shared/handouts/fonts'
import { type Page, PAGE_WIDTH } from '@shared/handouts/page'
import { computedAsync, useElementSize, useStyleTag } from '@vueuse/core'
import { computed, useTemplateRef, watchPostEffect } from 'vue'

const { page } = defineProps<{ page: Page | undefined }>()

const LARGEST_ZOOM = 1.15
const desk = useTemplateRef('desk')
const leaf = useTemplateRef('leaf')
const { width } = useElementSize(desk)
const zoom = computed(() => Math.min(LARGEST_ZOOM, width.value / PAGE_WIDTH) || 1)

// Fonts count only in the document, and the page's styles must count only in its shadow root.
useStyleTag(computedAsync(() => fontCssFor(page?.body ?? ''), ''))
watchPostEffect(() => {
  const root = leaf.value?.shadowRoot ?? leaf.value?.attachShadow({ mode: 'open' })
  if (root) root.innerHTML = page?.body ?? ''
})
</script>

<template>
  <section ref="desk" class="preview" aria-label="Preview" tabindex="0">
    <div ref="leaf" class="leaf" :style="{ width: `${PAGE_WIDTH}px`, zoom }" />
  </section>
</template>

<style scoped>
.preview {
  min-height: 0;
  padding: var(--space-4) var(--space-4) var(--space-5) var(--space-5);
  overflow: hidden scroll;
  outline-offset: -2px;
}

.leaf {
  margin: 0 auto;
  box-shadow: var(--shadow);
}

/* Where it scrolls with the view, it needs a height that does not follow its own zoom. */
@media (max-width: 800px) {
  .preview {
    height: calc(100vh - var(--time-bar));
  }
}
</style>
