<script setup lang="ts">
import { useCampaign, useCampaignStore } from '@renderer/stores/campaign'
import { useViewStore } from '@renderer/stores/view'
import { choicesOf } from '@renderer/ui/choice'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiForm from '@renderer/ui/UiForm.vue'
import UiNumber from '@renderer/ui/UiNumber.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import UiText from '@renderer/ui/UiText.vue'
import { putChange } from '@shared/campaign/changes'
import { blankMap, mapSchema, UNITS } from '@shared/campaign/map'
import { isMetric } from '@shared/maps/map-edits'
import { accept } from '@shared/refusal'
import { reactive } from 'vue'
import { GRID_CHOICES } from './panels/grid-choices'

const emit = defineEmits<{ close: [] }>()
const view = useViewStore()
const opened = useCampaign().value
const IN_METRES = { unit: 'm', width: 90, height: 60, grid: { kind: 'square', size: 1.5 } } as const
const start = {
  ...blankMap(0, `Map ${opened.tables.maps.size + 1}`),
  ...(isMetric(opened) && IN_METRES),
}
const draft = reactive(start as Required<typeof start>)

async function create(): Promise<void> {
  let id = 0
  await useCampaignStore().commit((campaign) => {
    const map = accept(mapSchema, { ...draft, id: (id = campaign.nextId()) })
    return putChange(`Add ${map.name}`, 'maps', map)
  })
  view.showMap(id)
  emit('close')
}
</script>

<template>
  <UiDialog title="New blank grid" :width="400" @update:open="emit('close')">
    <UiForm :action="create">
      <UiText v-model="draft.name" label="Name" name="name" />
      <div class="columns">
        <UiNumber v-model="draft.width" label="Width" name="width" />
        <UiNumber v-model="draft.height" label="Height" name="height" />
        <UiSelect v-model="draft.unit" label="Unit" :choices="choicesOf(UNITS)" />
      </div>
      <div class="columns">
        <UiSelect v-model="draft.grid.kind" label="Grid" :choices="GRID_CHOICES" />
        <UiNumber v-model="draft.grid.size" :label="`Cell size (${draft.unit})`" name="size" />
      </div>
      <template #buttons><UiButton type="submit" look="primary">Make the grid</UiButton></template>
    </UiForm>
  </UiDialog>
</template>
