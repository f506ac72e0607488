<script setup lang="ts">
import { ChevronUp } from '@lucide/vue'
import InspectorPane from '@renderer/inspector/InspectorPane.vue'
import { useViewStore } from '@renderer/stores/view'
import TimeDigest from '@renderer/time/TimeDigest.vue'
import { useSchedulerStore } from '@renderer/time/scheduler'
import UiButton from '@renderer/ui/UiButton.vue'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'

const { showsOverview } = defineProps<{ showsOverview: boolean }>()
const view = useViewStore()
const scheduler = useSchedulerStore()

const inspects = computed(() => !!view.selection || (view.name === 'map' && showsOverview))

/** The news takes room from the view that it came in. Elsewhere it waits for the inspector. */
const toldIn = shallowRef(view.name)
/** It folds to one line once the GM turns to a panel, unless from the news itself. */
const hasTurnedAway = shallowRef(false)
const isFolded = computed(
  () => hasTurnedAway.value && !!view.selection && scheduler.unread.length > 0,
)
const isClicked = shallowRef(false)
const news = useTemplateRef('news')
watch(
  () => view.selections,
  () => (hasTurnedAway.value = !isClicked.value),
  { flush: 'sync' },
)
watch(
  () => scheduler.unread,
  () => {
    toldIn.value = view.name
    hasTurnedAway.value = false
  },
)

function unfold(): void {
  hasTurnedAway.value = false
  news.value?.focus()
}
</script>

<template>
  <div class="side">
    <div id="tool-dock" />
    <InspectorPane v-if="inspects" class="inspector" @input="hasTurnedAway = true" />
    <div
      ref="news"
      tabindex="-1"
      class="news"
      :class="{ shared: inspects }"
      aria-live="polite"
      @click.capture="isClicked = true"
      @click="isClicked = false"
    >
      <UiButton
        v-if="isFolded"
        class="folded"
        :icon="ChevronUp"
        look="quiet"
        aria-expanded="false"
        @click="unfold"
        >As time passed</UiButton
      >
      <TimeDigest v-else-if="inspects || toldIn === view.name" />
    </div>
  </div>
</template>

<style scoped>
.side {
  display: flex;
  flex-direction: column;
  min-height: 0;
  overflow: hidden auto;
  background: var(--surface);
}

.side:has(aside, section) {
  min-width: var(--inspector);
  border-left: 1px solid var(--line);
}

/* These take the column's width, and leave the choice of it to the inspector. */
#tool-dock,
.news {
  contain: inline-size;
}

.inspector {
  flex: 1 0 calc(2 * var(--header));
}

.news {
  display: flex;
  flex-direction: column;
  min-height: 0;
  outline: none;
}

.news > .folded {
  justify-content: start;
  border-radius: 0;
  background: var(--raised);
}

.shared {
  flex: none;
  max-height: 45%;
}

.shared > * {
  border-top: 1px solid var(--edge);
}
</style>
