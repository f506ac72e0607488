<script setup lang="ts">
import { X } from '@lucide/vue'
import UiButton from './UiButton.vue'

defineProps<{ title: string; subtitle?: string; onClose?: () => void }>()

const LONG_TITLE = 22
</script>

<template>
  <div class="panel">
    <header class="row">
      <slot name="picture" />
      <div class="grow">
        <h2 :class="{ long: title.length > LONG_TITLE }">{{ title }}</h2>
        <p v-if="subtitle" class="small muted">{{ subtitle }}</p>
      </div>
      <div class="actions row">
        <slot name="actions" />
        <UiButton v-if="onClose" :icon="X" label="Close panel" look="quiet" @click="onClose" />
      </div>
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
  flex: none;
  min-height: var(--header);
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
  border-bottom: 1px solid var(--line);
}

h2 {
  line-height: 1.25;
}

.long {
  font-size: 0.875rem;
}

.actions {
  gap: 0;
}

.actions > :deep(.primary) {
  margin-right: var(--space-2);
}

.body {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: calc(var(--space-4) + var(--space-1));
  padding: var(--space-4);
  overflow: hidden auto;
  outline: none;
  scroll-padding-bottom: var(--header);
}

@media (max-width: 800px) {
  header > :deep(svg) {
    display: none;
  }

  .long {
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
  box-shadow: 0 -4px 4px var(--surface);
}
</style>
