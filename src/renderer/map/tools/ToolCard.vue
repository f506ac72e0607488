<script setup lang="ts">
import { X } from '@lucide/vue'
import { type PointerTool, usePointerTool } from '@renderer/stores/map-link'
import UiButton from '@renderer/ui/UiButton.vue'
import { onKeyStroke } from '@vueuse/core'
import { useTemplateRef } from 'vue'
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

// The card lies beside the map, and its fields must not be a toolbar and a legend away.
const card = useTemplateRef('card')
onKeyStroke('Tab', (event) => {
  const field = card.value?.querySelector('input:checked, input:not([type=radio])')
  const isFromMap = (event.target as Element).matches('[role=application]')
  if (!isFromMap || event.shiftKey || !(field instanceof HTMLElement)) return
  event.preventDefault()
  field.focus()
})
</script>

<template>
  <Teleport to="#tool-dock" defer
    ><section ref="card" class="tool stack" :aria-label="title" aria-live="polite">
      <header class="row">
        <div class="grow">
          <h2>{{ title }}</h2>
          <p class="small muted">{{ hint }}</p>
        </div>
        <UiButton :icon="X" label="Put the tool away" look="quiet" @click="maps.tool = undefined" />
      </header>
      <slot /></section
  ></Teleport>
</template>

<style scoped>
.tool {
  gap: var(--space-2);
  margin: var(--space-2);
  padding: var(--space-2) var(--space-2) var(--space-3) var(--space-3);
  border: 1px solid var(--accent);
  border-radius: var(--radius-large);
}

header {
  align-items: start;
}

h2 {
  color: var(--accent);
  font-size: inherit;
}
</style>
