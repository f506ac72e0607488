<script setup lang="ts">
import { CircleAlert, Info, TriangleAlert } from '@lucide/vue'

const { tone = 'info' } = defineProps<{ tone?: 'info' | 'warning' | 'error' }>()
const ICONS = { info: Info, warning: TriangleAlert, error: CircleAlert }
</script>

<template>
  <div class="notice" :class="tone" :role="tone === 'error' ? 'alert' : undefined">
    <component :is="ICONS[tone]" />
    <div class="grow"><slot /></div>
  </div>
</template>

<style scoped>
.notice {
  display: flex;
  gap: var(--space-2);
  padding: var(--space-2) 10px;
  border-radius: var(--radius);
  background: var(--raised);
}

svg {
  margin-top: 1px;
}

.warning {
  background: var(--warning-soft);
  color: var(--warning);
}

.error {
  background: var(--danger-soft);
}
</style>
