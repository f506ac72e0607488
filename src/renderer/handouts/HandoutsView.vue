<script setup lang="ts">
import { Lock, Plus, ScrollText } from '@lucide/vue'
import { useRows } from '@renderer/stores/campaign'
import { runCommand } from '@renderer/stores/commands'
import { useViewStore } from '@renderer/stores/view'
import UiButton from '@renderer/ui/UiButton.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import { computed, shallowRef, watch } from 'vue'
import HandoutDesk from './HandoutDesk.vue'
import HandoutGallery from './HandoutGallery.vue'
import NewHandoutDialog from './NewHandoutDialog.vue'
import PlayerControls from './PlayerControls.vue'
import PrepDesk from './PrepDesk.vue'
import { shown } from './shown'

// A scan's wide panel would leave the page no room.
const view = useViewStore()
if (view.selection?.kind === 'scan') view.select()
watch(
  () => view.selection?.kind,
  (kind) => kind === 'scan' && (view.name = 'map'),
)

const rows = useRows('handouts')
const scans = useRows('scans')
const isMaking = shallowRef(false)

const handouts = computed(() => rows.value.toSorted((a, b) => b.id - a.id))
const current = computed(() =>
  shown.value === 'prep'
    ? undefined
    : (handouts.value.find(({ id }) => id === shown.value) ?? handouts.value[0]),
)
</script>

<template>
  <div class="handouts">
    <div class="shelf">
      <header class="view-header">
        <h1 class="grow">Handouts</h1>
        <UiButton v-if="scans[0]" :icon="Plus" label="New handout" @click="isMaking = true" />
      </header>
      <div class="kept"><HandoutGallery :handouts :current="current?.id" /></div>
      <button class="item prep" :aria-current="shown === 'prep'" @click="shown = 'prep'">
        <Lock /><span class="grow">Prep sheet</span><span class="tag warning">GM only</span>
      </button>
      <PlayerControls />
    </div>
    <HandoutDesk v-if="current" :key="current.id" :handout="current" />
    <PrepDesk v-else-if="shown === 'prep'" />
    <UiEmpty v-else :icon="ScrollText" title="No handouts yet">
      A handout gives players what their Detect Magic found, and nothing more.
      <template #buttons>
        <UiButton v-if="scans[0]" look="primary" @click="isMaking = true">Choose scans</UiButton>
        <UiButton v-else look="primary" @click="runCommand('scan-start')"
          >Make the first scan</UiButton
        >
      </template>
    </UiEmpty>
    <NewHandoutDialog v-if="isMaking" v-model:open="isMaking" />
  </div>
</template>

<style scoped>
.handouts {
  display: grid;
  grid-template: minmax(0, 1fr) / clamp(200px, 19vw, 300px) minmax(0, 1fr);
  height: 100%;
}

.shelf {
  display: flex;
  flex-direction: column;
  border-right: 1px solid var(--line);
  background: var(--surface);
}

header {
  padding-right: var(--space-3);
}

.prep {
  width: auto;
  margin: var(--space-2);
}

.kept {
  flex: 1;
  padding: var(--space-2);
  overflow: auto;
}

@media (max-width: 800px) {
  .handouts {
    display: block;
    overflow: auto;
  }

  .shelf {
    flex-flow: row wrap;
    align-items: start;
    border-right: 0;
    border-bottom: 1px solid var(--line);
  }

  header {
    width: 100%;
  }

  .kept {
    flex-basis: 200px;
    max-height: 100px;
  }
}
</style>
