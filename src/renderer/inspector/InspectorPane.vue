<script setup lang="ts">
import { useViewStore } from '@renderer/stores/view'
import { onKeyStroke } from '@vueuse/core'
import { computed, useTemplateRef, watch } from 'vue'
import OverviewPanel from './OverviewPanel.vue'
import UnfinishedForms from './UnfinishedForms.vue'
import { PANELS } from './panels'

const view = useViewStore()

const panel = computed(() => {
  if (!view.selection) return undefined
  const { kind, ...props } = view.selection
  return { component: PANELS[kind], props, isWide: kind === 'scan' }
})

// The control that has the focus goes with its panel. Leaving it first saves what was typed in it,
// and does not leave the keyboard with nothing.
const pane = useTemplateRef('pane')
watch(
  () => view.selections,
  () => pane.value?.contains(document.activeElement) && pane.value.focus(),
  { flush: 'sync' },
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
    <UnfinishedForms />
  </aside>
</template>

<style scoped>
aside {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  width: var(--inspector);
  min-height: 0;
  outline: none;
  contain: size layout;
}

.wide {
  width: min(clamp(600px, 38vw, 720px), 60vw);
}
</style>
