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
import { blankMap, type GameMap, mapSchema, UNITS } from '@shared/campaign/map'
import { isMetric } from '@shared/maps/map-edits'
import { accept } from '@shared/refusal'
import { reactive, watch } from 'vue'
import { GRID_CHOICES } from './panels/grid-choices'

const emit = defineEmits<{ close: [] }>()
const view = useViewStore()
const opened = useCampaign().value
const blank = blankMap(0, `Map ${opened.tables.maps.size + 1}`) as Required<GameMap>
const WIDE = { width: 60, height: 40, cell: 1 }
const USUAL = {
  ft: { width: blank.width, height: blank.height, cell: blank.grid.size },
  m: { width: 90, height: 60, cell: 1.5 },
  km: WIDE,
  mi: WIDE,
}
const draft = reactive(blank)

// A size that the GM has typed stays as it is.
watch(
  () => draft.unit,
  (unit, before) => {
    const [usual, was] = [USUAL[unit], USUAL[before]]
    if (draft.width === was.width && draft.height === was.height) {
      draft.width = usual.width
      draft.height = usual.height
    }
    if (draft.grid.size === was.cell) draft.grid.size = usual.cell
  },
  { flush: 'sync' },
)
if (isMetric(opened)) draft.unit = 'm'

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
