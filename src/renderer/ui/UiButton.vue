<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import type { Component } from 'vue'

const {
  look = 'plain',
  type = 'button',
  pressed = undefined,
} = defineProps<{
  look?: 'plain' | 'primary' | 'quiet' | 'danger'
  type?: 'button' | 'submit'
  icon?: Component
  /** The name of a button that shows only its icon. */
  label?: string
  /** Makes it a toggle. */
  pressed?: boolean
  /** Marks it as one that opens a menu. */
  drops?: boolean
}>()
</script>

<template>
  <button
    :type
    class="button"
    :class="[look, { square: !$slots.default }]"
    :aria-label="label"
    :title="label"
    :aria-pressed="pressed"
  >
    <component :is="icon" v-if="icon" />
    <slot />
    <ChevronDown v-if="drops" />
  </button>
</template>

<style scoped>
.button {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 6px;
  min-height: var(--control);
  padding: 0 calc(var(--control) / 3);
  border: 1px solid transparent;
  border-radius: var(--radius);
  background: none;
  font-weight: 500;
  white-space: nowrap;
  cursor: pointer;
  transition: background-color 80ms;
}

.button.grow {
  flex: 1;
}

.square {
  width: var(--control);
  padding: 0;
}

.plain {
  border-color: var(--line);
  background: var(--raised);
}

.quiet {
  color: var(--muted);
}

.danger {
  color: var(--danger);
}

.button:hover:enabled {
  background: var(--hover);
}

.quiet:hover:enabled {
  color: var(--text);
}

.primary,
.primary:hover:enabled {
  background: var(--accent);
  color: var(--on-accent);
  font-weight: 600;
}

.primary:hover:enabled {
  filter: brightness(1.08);
}

.button[aria-pressed='true']:enabled {
  background: var(--accent-soft);
  color: var(--accent);
}

.button:disabled {
  opacity: 0.45;
  cursor: default;
}
</style>
