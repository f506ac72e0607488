<script setup lang="ts">
import UiExplained from './UiExplained.vue'

defineProps<{ steps: readonly (readonly [name: string, how: string])[] }>()
</script>

<template>
  <dl class="working small">
    <template v-for="[name, how] in steps" :key="name">
      <dt class="muted"><UiExplained :text="name" /></dt>
      <dd><UiExplained :text="how" /></dd>
    </template>
  </dl>
</template>

<style scoped>
.working {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: var(--space-1) var(--space-3);
}
</style>
