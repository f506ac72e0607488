<script setup lang="ts">
import SampleGuide from '@renderer/guide/SampleGuide.vue'
import InspectorPane from '@renderer/inspector/InspectorPane.vue'
import { useCampaign, useCampaignStore } from '@renderer/stores/campaign'
import { useCommand } from '@renderer/stores/commands'
import { redo, undo } from '@renderer/stores/editing'
import { useViewStore } from '@renderer/stores/view'
import TimeBar from '@renderer/time/TimeBar.vue'
import { nextTick, useTemplateRef, watch } from 'vue'
import AppRail from './AppRail.vue'
import { VIEWS, WITH_CAMPAIGN } from './features'

const store = useCampaignStore()
const campaign = useCampaign()
const view = useViewStore()
useCommand('undo', undo)
useCommand('redo', redo)

// If the focus went with the last view, Tab carries on from the top of the new one.
const stage = useTemplateRef('stage')
watch(
  () => view.name,
  async () => {
    await nextTick()
    if (document.activeElement === document.body) stage.value?.focus()
  },
)
</script>

<template>
  <div class="workspace" :data-revision="store.revision">
    <AppRail />
    <SampleGuide v-if="campaign.settings.isSample" class="guide" />
    <main ref="stage" tabindex="-1">
      <component :is="VIEWS[view.name].component" />
    </main>
    <InspectorPane v-if="view.selection || view.name === 'map'" class="inspector" />
    <footer><TimeBar /></footer>
    <component :is="feature" v-for="(feature, index) in WITH_CAMPAIGN" :key="index" />
  </div>
</template>

<style scoped>
.workspace {
  display: grid;
  grid-template:
    'rail guide guide' auto
    'rail view inspector' minmax(0, 1fr)
    'rail time time' auto / auto minmax(0, 1fr) auto;
  height: 100%;
}

main {
  position: relative;
  grid-area: view;
  overflow: hidden;
  outline: none;
}

.guide {
  grid-area: guide;
}

.inspector {
  grid-area: inspector;
}

footer {
  grid-area: time;
  min-width: 0;
  border-top: 1px solid var(--line);
  background: var(--surface);
}

/* At a high zoom the view gets the height, and all but the time bar's first row is a scroll away. */
@media (max-height: 480px) {
  .workspace {
    grid-template-rows: auto calc(100vh - 40px) auto;
    overflow: hidden auto;
  }
}
</style>
