<script setup lang="ts">
import {
  Check,
  ChevronRight,
  CornerDownRight,
  Grid3x3,
  ImagePlus,
  Map,
  Settings2,
} from '@lucide/vue'
import { useCampaign, useRows } from '@renderer/stores/campaign'
import { runCommand, titleOf, useCommand } from '@renderer/stores/commands'
import { useViewStore } from '@renderer/stores/view'
import UiButton from '@renderer/ui/UiButton.vue'
import UiMenu, { type MenuEntry } from '@renderer/ui/UiMenu.vue'
import type { GameMap } from '@shared/campaign/map'
import { lineageOf, mapTree } from '@shared/maps/map-edits'
import { computed } from 'vue'

const { map } = defineProps<{ map: GameMap }>()
const campaign = useCampaign()
const view = useViewStore()
const allMaps = useRows('maps')

const holders = computed(() => lineageOf(campaign.value, map).slice(0, -1))
const entries = computed((): MenuEntry[] => [
  ...mapTree(allMaps.value).map(([{ id, name }, depth]) => ({
    label: '\u2003'.repeat(depth) + name,
    icon: id === map.id ? Check : depth > 0 ? CornerDownRight : Map,
    run: () => view.showMap(id),
  })),
  {
    label: 'New map from an image…',
    icon: ImagePlus,
    group: 'new',
    run: () => runCommand('file-import'),
  },
  { label: 'New blank grid…', icon: Grid3x3, group: 'new', run: () => runCommand('map-new') },
])

useCommand('map-settings', () => view.select({ kind: 'map', id: map.id }))
useCommand('map-up', () => map.parent && view.showMap(map.parent.map))
</script>

<template>
  <nav class="floating row" aria-label="Maps">
    <template v-for="holder in holders" :key="holder.id">
      <UiButton look="quiet" @click="view.showMap(holder.id)">
        <span class="truncate">{{ holder.name }}</span>
      </UiButton>
      <ChevronRight class="muted" />
    </template>
    <UiMenu :entries>
      <UiButton look="quiet" class="current" title="Switch map" drops>
        <strong class="truncate">{{ map.name }}</strong>
      </UiButton>
    </UiMenu>
    <UiButton
      look="quiet"
      label="Map settings"
      :title="titleOf('map-settings')"
      :icon="Settings2"
      @click="runCommand('map-settings')"
    />
  </nav>
</template>

<style scoped>
nav {
  z-index: 52;
  gap: 0;
  max-width: 100%;
  padding: 3px;
}

.button:has(.truncate) {
  flex: 0 1 auto;
  min-width: 0;
  max-width: 260px;
}

.current strong {
  color: var(--text);
}
</style>
