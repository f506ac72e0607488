<script setup lang="ts">
import UiProgress from './UiProgress.vue'
import UiToast from './UiToast.vue'
import { toasts } from './toasts'
</script>

<template>
  <section class="toasts" aria-label="Notifications" aria-live="polite">
    <UiProgress />
    <UiToast v-for="toast in toasts" :key="toast.id" :toast />
  </section>
</template>

<style scoped>
.toasts {
  position: fixed;
  bottom: 104px;
  left: 50%;
  z-index: 100;
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: var(--space-2);
  width: min(480px, 90vw);
  translate: -70% 0;
  pointer-events: none;
}

@media (max-width: 900px) {
  .toasts {
    translate: -50% 0;
  }
}
</style>
