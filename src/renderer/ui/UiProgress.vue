<script setup lang="ts">
import { underWay } from './progress'
</script>

<template>
  <label v-if="underWay[0]" class="progress floating row">
    {{ underWay[0].label }}…
    <progress :value.attr="underWay.at(-1)?.share" />
  </label>
</template>

<style scoped>
/* The compositor runs this, so it shows on time even while the window is busy. */
.progress {
  padding: var(--space-2) var(--space-3);
  background: var(--raised);
  animation: appear 100ms 50ms backwards;
}

@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
