<script setup lang="ts">
import { CircleAlert, X } from '@lucide/vue'
import { useTimeoutFn } from '@vueuse/core'
import UiButton from './UiButton.vue'
import { dismiss, type Toast } from './toasts'

const { toast } = defineProps<{ toast: Toast }>()

const SECONDS = { plain: 5, error: 20 }
const { start, stop } = useTimeoutFn(() => dismiss(toast.id), SECONDS[toast.tone] * 1000)

function act(): unknown {
  dismiss(toast.id)
  return toast.action?.run()
}
</script>

<template>
  <div
    class="toast floating row"
    :class="toast.tone"
    :role="toast.tone === 'error' ? 'alert' : 'status'"
    @pointerenter="stop"
    @pointerleave="start()"
    @focusin="stop"
  >
    <CircleAlert v-if="toast.tone === 'error'" />
    <span class="grow">{{ toast.message }}</span>
    <UiButton v-if="toast.action" @click="act">{{ toast.action.label }}</UiButton>
    <UiButton :icon="X" label="Dismiss" look="quiet" @click="dismiss(toast.id)" />
  </div>
</template>

<style scoped>
.toast {
  max-width: 100%;
  padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
  background: var(--raised);
  pointer-events: auto;
}

.toast.error {
  border-color: var(--danger);
  background: var(--danger-soft);
}
</style>
