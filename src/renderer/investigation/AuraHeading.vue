<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import { useViewStore } from '@renderer/stores/view'
import BandChip from '@renderer/ui/BandChip.vue'
import { figure } from '@shared/words'
import type { Aura, Reading } from '@shared/world/aura'
import { originLabel } from '@shared/world/part'
import { computed } from 'vue'
import { whereItIs } from './clue-words'

const { aura } = defineProps<{ aura: Aura; reading: Reading }>()
const campaign = useCampaign()
const view = useViewStore()
const origin = computed(() => aura.part.origin)
</script>

<template>
  <th scope="row">
    <div class="row wrap">
      <button @click="view.select({ kind: 'event', id: origin.event.id, at: origin.at })">
        {{ originLabel(origin) }}
      </button>
      <slot />
    </div>
    <div class="row wrap small muted">
      <BandChip :band="reading.band" />
      <span>DC {{ figure(reading.dc) }} · {{ whereItIs(campaign, aura) }}</span>
    </div>
  </th>
</template>

<style scoped>
.row {
  row-gap: 0;
}

button {
  min-height: 24px;
  padding: 0;
  border: 0;
  background: none;
  font-weight: 600;
  text-align: left;
  cursor: pointer;
}

button:hover {
  color: var(--accent);
}
</style>
