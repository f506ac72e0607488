<script setup lang="ts">
import UiButton from '@renderer/ui/UiButton.vue'
import type { GameMap } from '@shared/campaign/map'
import { pathLength } from '@shared/maps/journeys'
import { distanceText } from '../lens'
import { useDrawnPath } from './drawn-path'
import ToolCard from './ToolCard.vue'

const { map } = defineProps<{ map: GameMap }>()
const { stops, pointer } = useDrawnPath(() => map.unit)
</script>

<template>
  <ToolCard title="Ruler" hint="Click each stop. Backspace undoes." v-bind="pointer">
    <div v-if="stops.length > 1" class="row">
      <strong class="grow">{{ distanceText(pathLength(stops), map.unit) }}</strong>
      <UiButton @click="stops = []">Start again</UiButton>
    </div>
  </ToolCard>
</template>
