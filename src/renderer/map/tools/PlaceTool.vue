<script setup lang="ts">
import type { Person } from '@shared/campaign/person'
import { partyName } from '@shared/maps/moves'
import type { Spot } from '@shared/world/atlas'
import { gatherAt } from '../moving'
import { useMapStore } from '../store'
import ToolCard from './ToolCard.vue'

const { people } = defineProps<{ people: Person[] }>()
const maps = useMapStore()

function click(spot: Spot): Promise<void> {
  maps.tool = undefined
  return gatherAt(spot, people)
}
</script>

<template>
  <ToolCard :title="`Move ${partyName(people)}`" hint="Click where they arrive." :click />
</template>
