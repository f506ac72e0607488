<script setup lang="ts">
import { Grid3x3, ImagePlus, MapIcon } from '@lucide/vue'
import { runCommand, useCommand } from '@renderer/stores/commands'
import { useViewStore } from '@renderer/stores/view'
import UiButton from '@renderer/ui/UiButton.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import { shallowRef } from 'vue'
import MapStage from './MapStage.vue'
import NewGridDialog from './NewGridDialog.vue'

const view = useViewStore()
const isMakingGrid = shallowRef(false)
useCommand('map-new', () => (isMakingGrid.value = true))
</script>

<template>
  <h1 class="visually-hidden">Map</h1>
  <MapStage v-if="view.map" />
  <div v-else class="page">
    <UiEmpty :icon="MapIcon" title="Drop a map here">
      Drop or paste a PNG, JPEG, WebP, SVG or Universal VTT file, or start on a blank grid and add
      the picture later.
      <template #buttons>
        <UiButton look="primary" :icon="ImagePlus" @click="runCommand('file-import')">
          Choose an image…
        </UiButton>
        <UiButton :icon="Grid3x3" @click="runCommand('map-new')">Make a blank grid</UiButton>
      </template>
    </UiEmpty>
  </div>
  <NewGridDialog v-if="isMakingGrid" @close="isMakingGrid = false" />
</template>
