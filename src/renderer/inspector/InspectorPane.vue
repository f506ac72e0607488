<script setup lang="ts">
import { useViewStore } from '@renderer/stores/view'
import { onKeyStroke } from '@vueuse/core'
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import OverviewPanel from './OverviewPanel.vue'
import { PANELS } from './panels'

const view = useViewStore()

const panel = computed(() => {
  if (!view.selection) return undefined
  const { kind, ...props } = view.selection
  return { component: PANELS[kind], props, isWide: kind === 'scan' }
})

// The control that had the focus goes with its panel, and the keyboard must not be left with nothing.
const pane = useTemplateRef('pane')
watch(
  () => view.selections,
  async () => {
    if (!pane.value?.contains(document.activeElement)) return
    await nextTick()
    if (document.activeElement === document.body) pane.value?.focus()
  },
)

onKeyStroke('Escape', (event) => {
  const isForPopup = (event.target as Element).closest('[role=dialog], [role=menu]')
  if (!event.defaultPrevented && !isForPopup) view.select()
})
</script>

<template>
  <aside ref="pane" tabindex="-1" :class="{ wide: panel?.isWide }" aria-label="Inspector">
    <component
      :is="panel.component"
      v-if="panel"
      :key="view.selections"
      v-bind="panel.props"
      @close="view.select()"
    />
    <OverviewPanel v-else />
  </aside>
</template>

<style scoped>
aside {
  width: var(--inspector);
  min-height: 0;
  border-left: 1px solid var(--line);
  background: var(--surface);
  outline: none;
  contain: size layout;
}

.wide {
  width: min(clamp(600px, 38vw, 720px), 60vw);
}
</style>
