<script setup lang="ts">
import { X } from '@lucide/vue'
import UiButton from './UiButton.vue'

defineProps<{ title: string; subtitle?: string; onClose?: () => void }>()
</script>

<template>
  <div class="panel">
    <header class="row">
      <slot name="picture" />
      <div class="grow">
        <h2>{{ title }}</h2>
        <p v-if="subtitle" class="small muted">{{ subtitle }}</p>
      </div>
      <slot name="actions" />
      <UiButton v-if="onClose" :icon="X" label="Close panel" look="quiet" @click="onClose" />
    </header>
    <div class="body" tabindex="-1"><slot /></div>
  </div>
</template>

<style scoped>
.panel {
  display: flex;
  flex-direction: column;
  height: 100%;
}

header {
  min-height: 56px;
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
  border-bottom: 1px solid var(--line);
}

.body {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 20px;
  padding: var(--space-4);
  overflow: hidden auto;
  outline: none;
  scroll-padding-bottom: 56px;
}

@media (max-width: 800px) {
  header {
    gap: var(--space-1);
  }

  header > :deep(svg) {
    display: none;
  }

  h2 {
    font-size: inherit;
  }

  header p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
}

/* However long a form grows, the button that finishes it stays in sight. */
.body :deep(.form-buttons) {
  position: sticky;
  bottom: calc(-1 * var(--space-4));
  margin: calc(-1 * var(--space-2)) calc(-1 * var(--space-1));
  padding: var(--space-2) var(--space-1);
  background: var(--surface);
}
</style>
