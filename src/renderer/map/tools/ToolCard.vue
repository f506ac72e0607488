<script setup lang="ts">
import { X } from '@lucide/vue'
import { type PointerTool, usePointerTool } from '@renderer/stores/map-link'
import UiButton from '@renderer/ui/UiButton.vue'
import { onKeyStroke } from '@vueuse/core'
import { useMapStore } from '../store'

const { hint, click, hover, back } = defineProps<{
  title: string
  hint: string
  click: PointerTool['click']
  hover?: PointerTool['hover']
  /** Takes back the last click, on Backspace. */
  back?: () => void
}>()

const maps = useMapStore()
usePointerTool(() => ({ hint, click, hover }))

// On the document, this hears Escape before the inspector does, and the selection is kept.
onKeyStroke(
  ['Escape', 'Backspace'],
  (event) => {
    const target = event.target as Element
    if (target.closest('[role=dialog], [role=menu]')) return
    if (event.key === 'Escape') maps.tool = undefined
    else if (target.matches('input, textarea')) return
    else back?.()
    event.preventDefault()
  },
  { target: document },
)
</script>

<template>
  <section class="tool floating stack" :aria-label="title">
    <header class="row">
      <div class="grow">
        <h2>{{ title }}</h2>
        <p class="small muted">{{ hint }}</p>
      </div>
      <UiButton :icon="X" label="Put the tool away" look="quiet" @click="maps.tool = undefined" />
    </header>
    <slot />
  </section>
</template>

<style scoped>
.tool {
  gap: var(--space-2);
  width: 300px;
  padding: var(--space-2) var(--space-3) var(--space-3);
  border-color: var(--accent);
}

header {
  align-items: start;
}

h2 {
  font-size: inherit;
}
</style>
