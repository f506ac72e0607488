<script setup lang="ts">
import InspectorPane from '@renderer/inspector/InspectorPane.vue'
import { useViewStore } from '@renderer/stores/view'
import TimeDigest from '@renderer/time/TimeDigest.vue'
import { useSchedulerStore } from '@renderer/time/scheduler'
import { computed, shallowRef, watch } from 'vue'

const { showsOverview } = defineProps<{ showsOverview: boolean }>()
const view = useViewStore()
const scheduler = useSchedulerStore()

const inspects = computed(() => !!view.selection || (view.name === 'map' && showsOverview))

/** The news takes room from the view that it came in. Elsewhere it waits for the inspector. */
const toldIn = shallowRef(view.name)
watch(
  () => scheduler.unread,
  () => (toldIn.value = view.name),
)
</script>

<template>
  <div class="side">
    <div id="tool-dock" />
    <InspectorPane v-if="inspects" class="inspector" />
    <div class="news" :class="{ shared: inspects }" aria-live="polite">
      <TimeDigest v-if="inspects || toldIn === view.name" />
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
}

.shared {
  flex: none;
  max-height: 45%;
}

.shared > * {
  border-top: 1px solid var(--edge);
}
</style>
