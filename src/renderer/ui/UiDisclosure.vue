<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'

defineProps<{ label: string }>()
const open = defineModel<boolean>('open')
</script>

<template>
  <details :open @toggle="open = ($event.target as HTMLDetailsElement).open">
    <summary class="row muted"><ChevronRight />{{ label }}</summary>
    <div v-if="open" class="stack"><slot /></div>
  </details>
</template>

<style scoped>
summary {
  gap: var(--space-1);
  min-height: 24px;
  border-radius: var(--radius);
  cursor: pointer;
}

summary:hover {
  color: var(--text);
}

[open] > summary > svg {
  rotate: 90deg;
}

.stack {
  padding-top: var(--space-2);
}
</style>
