<script setup lang="ts">
import UiButton from '@renderer/ui/UiButton.vue'
import UiSegmented from '@renderer/ui/UiSegmented.vue'
import { choicesOf } from '@renderer/ui/choice'
import { type Page, PAPERS } from '@shared/handouts/page'
import PagePreview from './PagePreview.vue'
import { paper, saveHtml, savePdf } from './exports'

const { finished } = defineProps<{
  preview: Page | undefined
  /** The page with its pictures inside it. */
  finished: () => Page | Promise<Page>
}>()

async function save(as: (page: Page) => Promise<void>): Promise<void> {
  await as(await finished())
}
</script>

<template>
  <div class="desk">
    <div class="tools row wrap" role="group" aria-label="Send">
      <slot name="first" />
      <UiButton @click="save(savePdf)">Save PDF</UiButton>
      <UiSegmented v-model="paper" label="Paper" :choices="choicesOf(PAPERS)" />
      <UiButton @click="save(saveHtml)">Save HTML</UiButton>
      <slot name="last" />
    </div>
    <PagePreview :page="preview" />
    <section class="fields stack" aria-label="Contents"><slot /></section>
  </div>
</template>

<style scoped>
.desk {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) clamp(240px, 30%, 380px);
  min-width: 0;
  min-height: 0;
}

.tools {
  grid-column: 1 / -1;
  min-height: var(--header);
  padding: var(--space-2) var(--space-4);
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}

.fields {
  position: relative;
  padding: var(--space-4);
  overflow: auto;
  border-left: 1px solid var(--line);
  background: var(--surface);
}

.fields > :deep(*) {
  flex: none;
}

@media (max-width: 800px) {
  .desk {
    display: block;
  }
}
</style>
