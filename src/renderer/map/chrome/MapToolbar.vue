<script setup lang="ts">
import { Footprints, Magnet, Maximize, Minus, Plus, Route, Ruler } from '@lucide/vue'
import { runCommand, titleOf, useCommand } from '@renderer/stores/commands'
import UiButton from '@renderer/ui/UiButton.vue'
import { type CommandId, COMMANDS } from '@shared/commands'
import type { GameMap } from '@shared/campaign/map'
import { Refusal } from '@shared/refusal'
import { type Component, computed } from 'vue'
import { useMapStore } from '../store'

const { map } = defineProps<{ map: GameMap }>()
const maps = useMapStore()

const buttons = computed((): { id: CommandId; icon: Component; pressed?: boolean }[] => [
  { id: 'map-zoom-in', icon: Plus },
  { id: 'map-zoom-out', icon: Minus },
  { id: 'map-fit', icon: Maximize },
  { id: 'map-ruler', icon: Ruler, pressed: maps.tool?.kind === 'ruler' },
  { id: 'map-journey', icon: Route, pressed: maps.tool?.kind === 'journey' },
  { id: 'map-route', icon: Footprints, pressed: maps.showsRoute },
  ...(map.grid ? [{ id: 'map-snap' as const, icon: Magnet, pressed: maps.snaps }] : []),
])

function toggleFor(kind: 'journey' | 'place'): void {
  const people = maps.selectedPeople
  if (maps.tool?.kind === kind) maps.tool = undefined
  else if (people.length > 0) maps.tool = { kind, people }
  else throw new Refusal('Select who goes first: click a token, or Shift-click several.')
}

useCommand(
  'map-ruler',
  () => (maps.tool = maps.tool?.kind === 'ruler' ? undefined : { kind: 'ruler' }),
)
useCommand('map-scale', () => (maps.tool = { kind: 'scale' }))
useCommand('map-journey', () => toggleFor('journey'))
useCommand('map-move', () => toggleFor('place'))
useCommand('map-route', () => (maps.showsRoute = !maps.showsRoute))
useCommand('map-snap', () => (maps.snaps = !maps.snaps))
</script>

<template>
  <div class="tools floating" role="group" aria-label="Map tools">
    <UiButton
      v-for="{ id, icon, pressed } in buttons"
      :key="id"
      look="quiet"
      :icon
      :pressed
      :label="COMMANDS[id].label"
      :title="titleOf(id)"
      @click="runCommand(id)"
    />
  </div>
</template>

<style scoped>
.tools {
  display: flex;
  flex-direction: column;
  gap: 2px;
  padding: 3px;
}
</style>
