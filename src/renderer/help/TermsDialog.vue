<script setup lang="ts">
import UiDialog from '@renderer/ui/UiDialog.vue'
import { GLOSSARY } from '@renderer/ui/glossary'
import { capitalised } from '@shared/words'

const open = defineModel<boolean>('open')
const entries = Object.entries(GLOSSARY).sort(([a], [b]) => a.localeCompare(b))
</script>

<template>
  <UiDialog v-model:open="open" title="Rule terms" :width="900">
    <dl tabindex="0">
      <div v-for="[term, meaning] in entries" :key="term">
        <dt>
          <strong>{{ capitalised(term) }}</strong>
        </dt>
        <dd class="muted">{{ meaning }}</dd>
      </div>
    </dl>
  </UiDialog>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
  gap: var(--space-3) var(--space-5);
  outline: none;
}
</style>
