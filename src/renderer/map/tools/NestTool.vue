<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import type { Id } from '@shared/campaign/fields'
import { placeOf, type Spot } from '@shared/world/atlas'
import { editMap } from '../editing'
import { useMapStore } from '../store'
import ToolCard from './ToolCard.vue'

const { child } = defineProps<{ child: Id }>()
const campaign = useCampaign()
const maps = useMapStore()

async function click(spot: Spot): Promise<void> {
  await editMap(child, 'Place', (map) => ({ ...map, parent: placeOf(spot) }))
  maps.tool = undefined
}
</script>

<template>
  <ToolCard
    :title="`Place ${campaign.get('maps', child)?.name}`"
    hint="Click where its centre lies."
    :click
  />
</template>
