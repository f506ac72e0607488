<script setup lang="ts">
import { Crosshair, Ruler } from '@lucide/vue'
import { useCampaign } from '@renderer/stores/campaign'
import { runCommand } from '@renderer/stores/commands'
import { pointerTool } from '@renderer/stores/map-link'
import UiButton from '@renderer/ui/UiButton.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import type { GameMap } from '@shared/campaign/map'
import { computed, onUnmounted, watchEffect } from 'vue'
import type { Picture } from '../picture/picture-layer'
import { useMapStore } from '../store'
import JourneyTool from '../tools/JourneyTool.vue'
import NestTool from '../tools/NestTool.vue'
import PlaceTool from '../tools/PlaceTool.vue'
import RulerTool from '../tools/RulerTool.vue'
import ScaleTool from '../tools/ScaleTool.vue'

const { picture } = defineProps<{ map: GameMap; picture: Picture }>()
const { problem, progress, retry } = picture
const campaign = useCampaign()
const maps = useMapStore()

onUnmounted(() => (maps.tool = undefined))

/** As they are now, for they may be edited or deleted while the tool is in hand. */
const people = computed(() => {
  const taken = maps.tool && 'people' in maps.tool ? maps.tool.people : []
  return taken.flatMap(({ id }) => campaign.value.get('people', id) ?? [])
})
watchEffect(() => {
  const { tool } = maps
  const isOrphan =
    tool?.kind === 'nest'
      ? !campaign.value.get('maps', tool.child)
      : tool && 'people' in tool && people.value.length === 0
  if (isOrphan) maps.tool = undefined
})
</script>

<template>
  <div class="notices stack" aria-live="polite">
    <RulerTool v-if="maps.tool?.kind === 'ruler'" :map />
    <ScaleTool v-else-if="maps.tool?.kind === 'scale'" :key="map.id" :map />
    <JourneyTool v-else-if="maps.tool?.kind === 'journey'" :map :people />
    <PlaceTool v-else-if="maps.tool?.kind === 'place'" :people />
    <NestTool v-else-if="maps.tool?.kind === 'nest'" :child="maps.tool.child" />
    <p v-else-if="pointerTool" class="hint floating row"><Crosshair /> {{ pointerTool.hint }}</p>
    <div v-else-if="map.scaleIsGuess" class="note guess floating row">
      <span>The scale is a guess, and so is every distance.</span>
      <UiButton look="primary" :icon="Ruler" @click="runCommand('map-scale')">Set scale</UiButton>
    </div>

    <div v-if="problem" class="note floating stack">
      <UiNotice tone="error">{{ problem }}</UiNotice>
      <div class="row wrap">
        <UiButton @click="retry">Try again</UiButton>
        <UiButton @click="runCommand('map-settings')">Choose an image…</UiButton>
      </div>
    </div>
    <label v-else-if="progress !== undefined" class="note floating row">
      Preparing this large image
      <progress v-if="progress > 0" :value="progress" />
      <progress v-else />
    </label>
  </div>
</template>

<style scoped>
.notices {
  align-items: start;
  gap: var(--space-2);
  max-width: min(100%, 460px);
}

.note,
.hint {
  min-height: calc(var(--control) + 8px);
  padding: var(--space-2) var(--space-3);
}

.guess {
  padding: 3px 3px 3px var(--space-3);
}

.notices .hint.floating {
  border-color: var(--accent);
  pointer-events: none;
}
</style>
