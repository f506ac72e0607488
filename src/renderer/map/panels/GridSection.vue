<script setup lang="ts">
import { useEditedCopy } from '@renderer/ui/edited-copy'
import UiForm from '@renderer/ui/UiForm.vue'
import UiNumber from '@renderer/ui/UiNumber.vue'
import UiSection from '@renderer/ui/UiSection.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import type { GameMap } from '@shared/campaign/map'
import type { Grid, Point } from '@shared/maps/grid'
import { editMap } from '../editing'
import { GRID_CHOICES } from './grid-choices'

const { map } = defineProps<{ map: GameMap }>()

const USUAL_CELL = { ft: 5, m: 1.5, km: 10, mi: 6 }

const { draft, save } = useEditedCopy((): Partial<Grid & Point> => {
  const { kind, size = USUAL_CELL[map.unit] / map.scale, offset } = map.grid ?? {}
  return { kind, size, x: offset?.x ?? 0, y: offset?.y ?? 0 }
}, write)

function write({ kind, size = 0, x = 0, y = 0 }: Partial<Grid & Point>): Promise<void> {
  const grid = kind && { kind, size, offset: x || y ? { x, y } : undefined }
  return editMap(map.id, 'Change the grid of', (old) => ({ ...old, grid }))
}
</script>

<template>
  <UiSection title="Grid">
    <UiForm :action="save" inline>
      <UiSelect v-model="draft.kind" label="Shape" none="No grid" :choices="GRID_CHOICES" />
      <div v-if="draft.kind" class="columns">
        <UiNumber
          v-model="draft.size"
          :label="`Cell (${map.unit})`"
          name="size"
          :per="1 / map.scale"
        />
        <UiNumber v-model="draft.x" label="Shift right" name="offset.x" :per="1 / map.scale" />
        <UiNumber v-model="draft.y" label="Shift down" name="offset.y" :per="1 / map.scale" />
      </div>
    </UiForm>
  </UiSection>
</template>
