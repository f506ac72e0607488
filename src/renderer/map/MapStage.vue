<script setup lang="ts">
import 'ol/ol.css'
import { pointerTool } from '@renderer/stores/map-link'
import { useViewStore } from '@renderer/stores/view'
import type { GameMap } from '@shared/campaign/map'
import { usePreferredReducedMotion } from '@vueuse/core'
import DragPan from 'ol/interaction/DragPan'
import MouseWheelZoom from 'ol/interaction/MouseWheelZoom'
import PinchZoom from 'ol/interaction/PinchZoom'
import OlMap from 'ol/Map'
import { computed, onMounted, onUnmounted, useTemplateRef, watch } from 'vue'
import BlankGround from './BlankGround.vue'
import { useCamera } from './camera'
import HoverCard from './chrome/HoverCard.vue'
import MapLegend from './chrome/MapLegend.vue'
import MapNotices from './chrome/MapNotices.vue'
import MapSwitcher from './chrome/MapSwitcher.vue'
import MapToolbar from './chrome/MapToolbar.vue'
import ScaleBar from './chrome/ScaleBar.vue'
import SpotMenu from './chrome/SpotMenu.vue'
import { useKeyboard } from './keyboard'
import { useLayers } from './layers'
import { usePicture } from './picture/picture-layer'
import { usePointer } from './pointer'
import { useRoutes } from './routes'
import { useSights } from './sights'
import { useMapStore } from './store'

const view = useViewStore()
const maps = useMapStore()
const surface = useTemplateRef('surface')
const menu = useTemplateRef('menu')
// The last map is still drawn for a moment after it is deleted.
const map = computed<GameMap>((last) => view.map ?? (last as GameMap))

const isStill = usePreferredReducedMotion().value === 'reduce'
const olMap = new OlMap({
  controls: [],
  interactions: [
    new DragPan(),
    new PinchZoom(),
    new MouseWheelZoom({ duration: isStill ? 0 : 120 }),
  ],
  moveTolerance: 3,
  maxTilesLoading: 6,
})
const camera = useCamera(olMap, map)
const { lens } = camera
const sights = useSights(lens)
const picture = usePicture(map)
const isBlank = computed(() => !map.value.image || picture.problem.value !== undefined)
olMap.setLayers([picture.layer, ...useLayers(sights, isBlank, camera.follow)])

const focus = (): void => surface.value?.focus()
const pointer = usePointer(olMap, sights)
const { showsCrosshair, steppedTo, point, onKey } = useKeyboard(sights, camera, pointer, focus)
useRoutes()

const hovered = computed(() => {
  const pixel = pointer.at.value
  if (!pixel || sights.dragged.value.size > 0) return undefined
  const pick = sights.pick(pixel)
  return {
    pixel,
    pick: showsCrosshair.value ? { ...pick, token: steppedTo() ?? pick.token } : pick,
  }
})

const cursor = computed(() => {
  if (pointerTool.value) return 'crosshair'
  if (sights.dragged.value.size > 0) return 'grabbing'
  const { token, auras, inset } = hovered.value?.pick ?? {}
  return token?.presence ? 'grab' : (token ?? inset ?? auras?.[0]) ? 'pointer' : undefined
})

function openMenu(event?: MouseEvent): void {
  const isMouse = event !== undefined && event.button >= 0 && !showsCrosshair.value
  const [x = 0, y = 0] = isMouse ? olMap.getEventPixel(event) : []
  const pixel = isMouse ? { x, y } : (pointer.at.value ?? lens.value.middle)
  pointer.at.value = pixel
  if (hovered.value) menu.value?.open(pixel, hovered.value.pick)
  pointer.at.value = undefined
}

function leave(): void {
  showsCrosshair.value = false
  pointer.at.value = undefined
}

// A tool that is started from a panel or a menu is then worked with the map's keys.
watch(
  () => maps.tool,
  (tool) => tool && focus(),
  { flush: 'post' },
)
onMounted(() => olMap.setTarget(surface.value as HTMLElement))
onUnmounted(() => olMap.dispose())
</script>

<template>
  <BlankGround v-if="isBlank" :lens />
  <div
    ref="surface"
    class="surface"
    data-testid="map"
    role="application"
    tabindex="0"
    :aria-label="`${map.name}. Arrow keys move the crosshair, Enter picks, K steps through tokens and A lists what can be done here.`"
    :data-map="map.id"
    :data-camera="`${lens.camera.x} ${lens.camera.y} ${lens.camera.resolution}`"
    :style="{ cursor }"
    @keydown="onKey"
    @keyup.tab="point"
    @blur="showsCrosshair && leave()"
    @pointerdown="focus"
    @pointermove.capture="showsCrosshair = false"
    @pointerleave="leave"
    @contextmenu.prevent="openMenu"
  />
  <div v-if="showsCrosshair" class="focus"><div class="crosshair" /></div>
  <div class="chrome">
    <div class="top row wrap">
      <MapSwitcher :map />
      <MapNotices :map :picture />
    </div>
    <MapToolbar class="toolbar" :map />
    <MapLegend class="legend" :shading="sights.shading.value" />
    <ScaleBar class="scale" :lens />
  </div>
  <HoverCard
    v-bind="maps.tool && !showsCrosshair ? {} : hovered"
    :lens
    :is-spoken="showsCrosshair"
  />
  <SpotMenu ref="menu" :map @ask="openMenu()" @closed="focus" />
</template>

<style scoped>
.surface,
.focus,
.chrome {
  position: absolute;
  inset: 0;
}

.surface {
  outline: none;
  user-select: none;
}

.surface :deep(.ol-dragbox) {
  border: 1.5px solid var(--accent);
  background: color-mix(in srgb, var(--accent) 15%, transparent);
}

.chrome {
  /* Keeps the floating panels under dialogs and notices. */
  isolation: isolate;
  display: grid;
  grid-template:
    'top top toolbar' minmax(0, 1fr)
    'legend scale toolbar' auto / auto minmax(0, 1fr) auto;
  place-items: start;
  gap: var(--space-2);
  padding: var(--space-3);
  pointer-events: none;
}

.top {
  grid-area: top;
  align-items: start;
  width: 100%;
}

.toolbar {
  grid-area: toolbar;
}

.legend {
  grid-area: legend;
  align-self: end;
}

.scale {
  grid-area: scale;
  align-self: end;
}

.chrome :deep(.floating) {
  pointer-events: auto;
}

.focus {
  border: 2px solid var(--accent);
  pointer-events: none;
}

.crosshair {
  --arms: linear-gradient(#fff, #fff);

  position: absolute;
  top: 50%;
  left: 50%;
  width: 30px;
  height: 30px;
  background:
    var(--arms) left / 10px 2px no-repeat,
    var(--arms) right / 10px 2px no-repeat,
    var(--arms) top / 2px 10px no-repeat,
    var(--arms) bottom / 2px 10px no-repeat;
  filter: drop-shadow(0 0 1px #000) drop-shadow(0 0 1px #000);
  translate: -50% -50%;
  will-change: opacity;
}
</style>
