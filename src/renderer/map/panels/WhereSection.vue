<script setup lang="ts">
import { MapPin } from '@lucide/vue'
import { useCampaign, useCampaignStore, useRows } from '@renderer/stores/campaign'
import { useViewStore } from '@renderer/stores/view'
import { useEditedCopy } from '@renderer/ui/edited-copy'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiForm from '@renderer/ui/UiForm.vue'
import UiSection from '@renderer/ui/UiSection.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import UiText from '@renderer/ui/UiText.vue'
import type { Id } from '@shared/campaign/fields'
import type { GameMap } from '@shared/campaign/map'
import { HOME_PLANE, HOME_WORLD } from '@shared/campaign/settings'
import { lineageOf, unnested } from '@shared/maps/map-edits'
import { nameKey } from '@shared/words'
import { computed } from 'vue'
import { editMap } from '../editing'
import { useMapStore } from '../store'

const { map } = defineProps<{ map: GameMap }>()

const campaign = useCampaign()
const view = useViewStore()
const maps = useMapStore()
const allMaps = useRows('maps')

const holders = computed(() =>
  allMaps.value
    .filter((other) => !lineageOf(campaign.value, other).some(({ id }) => id === map.id))
    .map(({ id, name }) => ({ value: id, label: name })),
)
const holder = computed(() =>
  maps.tool?.kind === 'nest' && maps.tool.child === map.id ? view.map?.id : map.parent?.map,
)

async function nestIn(parent: Id | undefined): Promise<void> {
  maps.tool = parent === undefined ? undefined : { kind: 'nest', child: map.id }
  if (parent !== undefined) view.showMap(parent)
  else if (map.parent) await editMap(map.id, 'Take out', (old, now) => unnested(now, old))
}

const { draft, save } = useEditedCopy(
  () => ({ world: map.world, plane: map.plane }),
  (edited) => editMap(map.id, 'Place', (old) => ({ ...old, ...edited })),
)

const plane = computed(() => map.plane ?? HOME_PLANE)
const otherPlanes = computed(() => {
  const tops = allMaps.value.filter(({ parent }) => !parent)
  const names = new Map(tops.map(({ plane: name = HOME_PLANE }) => [nameKey(name), name]))
  names.delete(nameKey(plane.value))
  return [...names.values()]
})

const joins = (other: string) => (pair: string[]) =>
  [plane.value, other].every((name) => pair.map(nameKey).includes(nameKey(name)))

function setNeighbour(other: string, isNeighbour = false): Promise<void> {
  return useCampaignStore().commit(({ settings }) => {
    const planeNeighbours = settings.planeNeighbours.filter((pair) => !joins(other)(pair))
    if (isNeighbour) planeNeighbours.push([plane.value, other])
    const patch = { set: { settings: { ...settings, planeNeighbours } } }
    return { label: `Change the neighbours of ${plane.value}`, patch }
  })
}
</script>

<template>
  <UiSection title="Where it lies">
    <UiSelect
      :model-value="holder"
      label="Inside"
      none="No other map"
      :choices="holders"
      @update:model-value="nestIn"
    />
    <div v-if="map.parent">
      <UiButton :icon="MapPin" @click="nestIn(map.parent.map)">Move it to another spot…</UiButton>
    </div>
    <template v-else>
      <UiForm :action="save" inline>
        <div class="columns">
          <UiText v-model="draft.world" label="World" name="world" :placeholder="HOME_WORLD" />
          <UiText v-model="draft.plane" label="Plane" name="plane" :placeholder="HOME_PLANE" />
        </div>
        <p class="small muted">
          Magic is felt less on another world, and less again on another plane.
        </p>
      </UiForm>
      <UiCheck
        v-for="other in otherPlanes"
        :key="other"
        :label="`Next to ${other}`"
        :model-value="campaign.settings.planeNeighbours.some(joins(other))"
        @update:model-value="setNeighbour(other, $event)"
      />
    </template>
  </UiSection>
</template>
