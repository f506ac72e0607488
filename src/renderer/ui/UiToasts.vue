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
  bottom: calc(var(--time-bar) + var(--space-3));
  /* Beside the inspector, and clear of the legend and the scale on the left. */
  right: calc(var(--inspector) + var(--space-3));
  /* Over dialogs, but under a tooltip, which the GM has just asked for. */
  z-index: 80;
  display: flex;
  flex-direction: column;
  align-items: end;
  gap: var(--space-2);
  width: min(400px, 100vw - var(--inspector) - 64px);
  pointer-events: none;
}
</style>
