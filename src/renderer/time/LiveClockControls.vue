<script setup lang="ts">
import { Pause, Play } from '@lucide/vue'
import { call } from '@renderer/bridge'
import { useCampaign } from '@renderer/stores/campaign'
import { titleOf, useCommand } from '@renderer/stores/commands'
import { remember } from '@renderer/stores/remembered'
import UiButton from '@renderer/ui/UiButton.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { useEventListener } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import { useSchedulerStore } from './scheduler'

const campaign = useCampaign()
const scheduler = useSchedulerStore()
const chosen = shallowRef(1)
remember('rate', chosen, () => 1)

const isRunning = computed(() => scheduler.rate !== undefined)
const rates = computed(() => {
  const { minute, hour } = campaign.value.calendar.seconds
  const all = [0.5, 1, 2, 6, 10, minute, 10 * minute, hour, chosen.value]
  return [...new Set(all)].sort((a, b) => a - b).map((value) => ({ value, label: `${value}×` }))
})

function toggle(): Promise<void> {
  return isRunning.value ? call('clock-pause', {}) : call('clock-run', { rate: chosen.value })
}

async function choose(rate = 1): Promise<void> {
  chosen.value = rate
  if (isRunning.value) await call('clock-run', { rate })
}

useCommand('clock-toggle', toggle)
// Main outlives a closed tab, and must not play on with nobody at the table.
// The desktop app quits with its window, and may already have stopped listening to it.
useEventListener(
  'pagehide',
  () => isRunning.value && call('clock-pause', {}).catch(() => undefined),
)
</script>

<template>
  <div class="live row">
    <UiButton
      :icon="isRunning ? Pause : Play"
      :pressed="isRunning"
      label="Live clock"
      :title="titleOf('clock-toggle')"
      @click="toggle"
    />
    <UiSelect
      label="Live clock’s rate"
      title="Game time to real time"
      hide-label
      :choices="rates"
      :model-value="scheduler.rate ?? chosen"
      @update:model-value="choose"
    />
  </div>
</template>

<style scoped>
.live {
  gap: var(--space-1);
}

.live :deep(select) {
  width: 5.6em;
}
</style>
