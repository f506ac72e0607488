<script setup lang="ts">
import { Ruler, Trash2 } from '@lucide/vue'
import { useCampaign } from '@renderer/stores/campaign'
import { commitUndoably } from '@renderer/stores/editing'
import { useViewStore } from '@renderer/stores/view'
import { choicesOf } from '@renderer/ui/choice'
import { useEditedCopy } from '@renderer/ui/edited-copy'
import UiButton from '@renderer/ui/UiButton.vue'
import UiForm from '@renderer/ui/UiForm.vue'
import UiPanel from '@renderer/ui/UiPanel.vue'
import UiSection from '@renderer/ui/UiSection.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import UiText from '@renderer/ui/UiText.vue'
import type { EventFields } from '@shared/campaign/event'
import type { Id } from '@shared/campaign/fields'
import { type GameMap, UNITS } from '@shared/campaign/map'
import { mapRemoval, withUnit } from '@shared/maps/map-edits'
import { computed, watchEffect } from 'vue'
import { editMap } from '../editing'
import { sizeText } from '../lens'
import { useMapStore } from '../store'
import GridSection from './GridSection.vue'
import ImageSection from './ImageSection.vue'
import WhereSection from './WhereSection.vue'

const { id } = defineProps<{ id: Id }>()
const emit = defineEmits<{ close: [] }>()

const campaign = useCampaign()
const view = useViewStore()
const maps = useMapStore()
const map = computed(() => campaign.value.get('maps', id))

watchEffect(() => map.value ?? emit('close'))

const { draft, save } = useEditedCopy(
  () => ({ name: map.value?.name ?? '', unit: map.value?.unit ?? 'ft' }),
  ({ name, unit }) =>
    editMap(id, 'Edit', (old) => ({ ...(unit === old.unit ? old : withUnit(old, unit)), name })),
)

function setScale(): void {
  view.showMap(id)
  maps.tool = { kind: 'scale' }
}

async function remove(doomed: GameMap): Promise<void> {
  const events: readonly EventFields[] = campaign.value.orderedEvents
  const hasEvents = events.some(({ place }) => place?.map === id)
  const kept = hasEvents ? ' What happened there stays in the timeline, flagged.' : ''
  await commitUndoably(`Deleted ${doomed.name}.${kept}`, (now) => mapRemoval(now, doomed))
}
</script>

<template>
  <UiPanel v-if="map" :title="map.name" :subtitle="`Map, ${sizeText(map)}`" @close="emit('close')">
    <template #actions>
      <UiButton :icon="Trash2" label="Delete this map" look="quiet" @click="remove(map)" />
    </template>
    <UiSection title="Name and scale">
      <UiForm :action="save" inline>
        <div class="names">
          <UiText v-model="draft.name" label="Name" name="name" />
          <UiSelect v-model="draft.unit" label="Unit" :choices="choicesOf(UNITS)" />
        </div>
      </UiForm>
      <div class="row wrap">
        <UiButton :icon="Ruler" @click="setScale">Set the scale…</UiButton>
        <UiButton v-if="view.map?.id !== id" @click="view.showMap(id)">Open this map</UiButton>
      </div>
    </UiSection>
    <GridSection :map />
    <ImageSection :map />
    <WhereSection :map />
  </UiPanel>
</template>

<style scoped>
.names {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 72px;
  gap: var(--space-2);
}
</style>
