<script setup lang="ts">
import { ChevronDown, ChevronUp, Eraser, EyeOff, Monitor } from '@lucide/vue'
import { titleOf } from '@renderer/stores/commands'
import UiButton from '@renderer/ui/UiButton.vue'
import { computed } from 'vue'
import {
  clearPlayerWindow,
  openPlayerWindow,
  playerWindow,
  scrollPlayerWindow,
  toggleBlackout,
} from './player-link'

const STEP = 0.7

const status = computed(() => {
  if (!playerWindow.value) return 'Closed'
  if (playerWindow.value.blackout) return 'Blacked out'
  return playerWindow.value.showing ? 'Showing' : 'Blank'
})
</script>

<template>
  <section class="controls stack" aria-label="Player window">
    <div class="row">
      <h2 class="grow small">Player window</h2>
      <span
        class="tag"
        :class="{ accent: status === 'Showing', warning: playerWindow?.blackout }"
        role="status"
        >{{ status }}</span
      >
    </div>
    <div v-if="playerWindow" class="row wrap">
      <UiButton
        :icon="EyeOff"
        :title="titleOf('player-blackout')"
        :pressed="playerWindow.blackout"
        @click="toggleBlackout"
        >Black out</UiButton
      >
      <UiButton :icon="Eraser" :title="titleOf('player-clear')" @click="clearPlayerWindow"
        >Clear</UiButton
      >
      <template v-if="playerWindow.scrolls">
        <UiButton :icon="ChevronUp" label="Scroll it up" @click="scrollPlayerWindow(-STEP)" />
        <UiButton :icon="ChevronDown" label="Scroll it down" @click="scrollPlayerWindow(STEP)" />
      </template>
    </div>
    <UiButton v-else :icon="Monitor" @click="openPlayerWindow">Open player window</UiButton>
  </section>
</template>

<style scoped>
.controls {
  gap: var(--space-2);
  padding: var(--space-3);
  border-top: 1px solid var(--line);
}

@media (max-width: 800px) {
  .controls {
    border-top: 0;
  }
}
</style>
