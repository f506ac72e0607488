<script setup lang="ts">
import { useViewStore } from '@renderer/stores/view'
import UiButton from '@renderer/ui/UiButton.vue'
import type { Aura } from '@shared/world/aura'
import { shallowRef } from 'vue'
import AuraRow from './AuraRow.vue'

const { unnamed } = defineProps<{ auras: readonly Aura[]; unnamed?: boolean }>()
const view = useViewStore()
const shown = shallowRef(6)

function choose({ part: { origin }, spot }: Aura): void {
  if (!unnamed) view.select({ kind: 'event', id: origin.event.id, at: origin.at })
  else if (spot) view.showPlace(spot)
}
</script>

<template>
  <ul class="list">
    <li v-for="(aura, index) in auras.slice(0, shown)" :key="index">
      <AuraRow :aura :unnamed @click="choose(aura)" />
    </li>
  </ul>
  <UiButton v-if="auras.length > shown" look="quiet" @click="shown += 30">
    {{ auras.length - shown }} more
  </UiButton>
</template>
