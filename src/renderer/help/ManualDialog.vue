<script setup lang="ts">
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiMarkdown from '@renderer/ui/UiMarkdown.vue'
import { shallowRef } from 'vue'
import { IMAGES, PAGES } from './manual-pages'

const open = defineModel<boolean>('open')
const page = shallowRef(PAGES[0])

function follow(target: string): void {
  page.value = PAGES.find(({ file }) => target.startsWith(file)) ?? page.value
}
</script>

<template>
  <UiDialog v-model:open="open" title="Manual" :width="980">
    <div class="manual">
      <nav class="list" aria-label="Pages of the manual">
        <button
          v-for="each in PAGES"
          :key="each.file"
          class="item"
          :aria-current="each === page"
          @click="page = each"
        >
          {{ each.title }}
        </button>
      </nav>
      <article v-if="page" :key="page.file" tabindex="0" :aria-label="page.title">
        <UiMarkdown :source="page.source" :images="IMAGES" @link="follow" />
      </article>
    </div>
  </UiDialog>
</template>

<style scoped>
.manual {
  display: grid;
  grid-template-columns: minmax(110px, 180px) 1fr;
  gap: var(--space-5);
  height: 76vh;
  min-height: 0;
}

nav,
article {
  overflow: auto;
}

.item {
  flex: none;
}

article {
  padding-right: var(--space-3);
  font-size: 0.875rem;
  line-height: 1.55;
}
</style>
