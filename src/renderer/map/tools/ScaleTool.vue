<script setup lang="ts">
import { choicesOf } from '@renderer/ui/choice'
import { notify } from '@renderer/ui/toasts'
import UiButton from '@renderer/ui/UiButton.vue'
import UiForm from '@renderer/ui/UiForm.vue'
import UiNumber from '@renderer/ui/UiNumber.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { type GameMap, UNITS } from '@shared/campaign/map'
import { withScale } from '@shared/maps/map-edits'
import type { Spot } from '@shared/world/atlas'
import { nextTick, shallowRef, useTemplateRef } from 'vue'
import { editMap } from '../editing'
import { sizeText } from '../lens'
import { useMapStore } from '../store'
import { useDrawnPath } from './drawn-path'
import ToolCard from './ToolCard.vue'

const { map } = defineProps<{ map: GameMap }>()

const HINTS = [
  'Click one end of something whose length you know.',
  'Now click its other end.',
  'How long is that?',
]

const maps = useMapStore()
const fields = useTemplateRef('fields')
const distance = shallowRef<number>()
const unit = shallowRef(map.unit)
const { stops, pointer } = useDrawnPath(
  () => map.unit,
  (spots) => spots.slice(0, 2),
)

async function click(spot: Spot): Promise<void> {
  if (stops.value.length === 2) stops.value = []
  pointer.click(spot)
  await nextTick()
  fields.value?.querySelector('input')?.focus()
}

async function save(): Promise<void> {
  const ends = stops.value as [Spot, Spot]
  const scaled = withScale(map, ends, distance.value, unit.value)
  await editMap(map.id, 'Set the scale of', () => scaled)
  notify(`${map.name} is ${sizeText(scaled)}.`)
  maps.tool = undefined
}
</script>

<template>
  <ToolCard title="Set the scale" :hint="HINTS[stops.length] ?? ''" v-bind="{ ...pointer, click }">
    <UiForm v-if="stops.length === 2" :action="save">
      <div ref="fields" class="columns">
        <UiNumber v-model="distance" label="Distance" name="scale" />
        <UiSelect v-model="unit" label="Unit" :choices="choicesOf(UNITS)" />
      </div>
      <template #buttons><UiButton type="submit" look="primary">Set scale</UiButton></template>
    </UiForm>
  </ToolCard>
</template>
