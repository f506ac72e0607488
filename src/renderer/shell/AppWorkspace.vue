<script setup lang="ts">
import { PanelRight } from '@lucide/vue'
import SampleGuide from '@renderer/guide/SampleGuide.vue'
import { useCampaign, useCampaignStore } from '@renderer/stores/campaign'
import { useCommand } from '@renderer/stores/commands'
import { redo, undo } from '@renderer/stores/editing'
import { useViewStore } from '@renderer/stores/view'
import TimeBar from '@renderer/time/TimeBar.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import { useCramped } from '@renderer/ui/cramped'
import { nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import AppRail from './AppRail.vue'
import AppSide from './AppSide.vue'
import { VIEWS, WITH_CAMPAIGN } from './features'

const store = useCampaignStore()
const campaign = useCampaign()
const view = useViewStore()
useCommand('undo', undo)
useCommand('redo', redo)

/** In a small window the map needs the overview's room, so there it shows only when asked. */
const isCramped = useCramped()
const wantsOverview = shallowRef(false)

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
    <AppRail>
      <UiButton
        v-if="isCramped && view.name === 'map'"
        :icon="PanelRight"
        label="Overview"
        look="quiet"
        :pressed="wantsOverview"
        @click="wantsOverview = !wantsOverview"
      />
    </AppRail>
    <SampleGuide v-if="campaign.settings.isSample" class="guide" />
    <main ref="stage" tabindex="-1">
      <component :is="VIEWS[view.name].component" />
    </main>
    <AppSide class="side" :shows-overview="wantsOverview || !isCramped" />
    <footer><TimeBar /></footer>
    <component :is="feature" v-for="(feature, index) in WITH_CAMPAIGN" :key="index" />
  </div>
</template>

<style scoped>
.workspace {
  display: grid;
  grid-template:
    'rail guide guide' auto
    'rail view side' minmax(0, 1fr)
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

.side {
  grid-area: side;
}

footer {
  grid-area: time;
  min-width: 0;
  border-top: 1px solid var(--line);
  background: var(--surface);
}
</style>
