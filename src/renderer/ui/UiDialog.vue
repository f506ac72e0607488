<script setup lang="ts">
import { X } from '@lucide/vue'
import { DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui'
import UiButton from './UiButton.vue'

const { width = 480 } = defineProps<{ title: string; width?: number }>()
const open = defineModel<boolean>('open', { default: true })
</script>

<template>
  <DialogRoot v-model:open="open">
    <DialogPortal>
      <DialogOverlay class="dialog-overlay">
        <DialogContent
          class="dialog floating"
          :style="{ width: `${width}px` }"
          :aria-describedby="undefined"
        >
          <DialogTitle class="dialog-title">{{ title }}</DialogTitle>
          <div class="dialog-body stack"><slot /></div>
          <div v-if="$slots.buttons" class="dialog-buttons row wrap"><slot name="buttons" /></div>
          <UiButton
            class="dialog-close"
            :icon="X"
            label="Close"
            look="quiet"
            @click="open = false"
          />
        </DialogContent>
      </DialogOverlay>
    </DialogPortal>
  </DialogRoot>
</template>

<style>
.dialog-overlay {
  position: fixed;
  inset: 0;
  z-index: 40;
  display: flex;
  align-items: flex-start;
  justify-content: center;
  padding: clamp(var(--space-2), 14vh - 56px, 10vh) var(--space-4);
  background: var(--veil);
}

.dialog {
  position: relative;
  display: flex;
  flex-direction: column;
  max-width: 100%;
  max-height: 100%;
  outline: none;
}

.dialog-title {
  padding: var(--space-4) 52px var(--space-2) var(--space-4);
}

.dialog-body {
  padding: var(--space-1) var(--space-4) var(--space-4);
  overflow: auto;
  scroll-padding-bottom: var(--header);
}

.dialog-buttons,
.dialog-body > form:last-child > .form-buttons {
  padding: var(--space-3) var(--space-4);
  border-top: 1px solid var(--line);
}

/* A form's own buttons make the same foot, and stay in sight as it scrolls. */
.dialog-body > form:last-child > .form-buttons {
  position: sticky;
  bottom: calc(-1 * var(--space-4));
  margin: var(--space-1) calc(-1 * var(--space-4)) calc(-1 * var(--space-4));
  border-radius: 0 0 var(--radius-large) var(--radius-large);
  background: var(--surface);
}

.dialog-close {
  position: absolute;
  top: var(--space-3);
  right: var(--space-3);
}
</style>
