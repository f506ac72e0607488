<script setup lang="ts">
import { MapPin, Route, X } from '@lucide/vue'
import { useRows } from '@renderer/stores/campaign'
import { useViewStore } from '@renderer/stores/view'
import PersonToken from '@renderer/ui/PersonToken.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiPanel from '@renderer/ui/UiPanel.vue'
import UiSection from '@renderer/ui/UiSection.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import type { Id } from '@shared/campaign/fields'
import { mapTree } from '@shared/maps/map-edits'
import { counted } from '@shared/words'
import { computed } from 'vue'
import { useMapStore } from '../store'

const { ids } = defineProps<{ ids: Id[] }>()
const emit = defineEmits<{ close: [] }>()

const view = useViewStore()
const maps = useMapStore()
const allMaps = useRows('maps')
const destinations = computed(() =>
  mapTree(allMaps.value).map(([{ id, name }]) => ({ value: id, label: name })),
)

function start(kind: 'journey' | 'place'): void {
  view.name = 'map'
  maps.tool = { kind, people: maps.selectedPeople }
}
</script>

<template>
  <UiPanel
    :title="counted(maps.selectedPeople.length, 'person', 'people')"
    subtitle="Drag one of their tokens to move them all."
    @close="emit('close')"
  >
    <UiSection title="Go together">
      <div class="row wrap">
        <UiButton :icon="Route" @click="start('journey')">Journey…</UiButton>
        <UiButton :icon="MapPin" @click="start('place')">Gather at a spot…</UiButton>
      </div>
      <UiSelect
        :model-value="maps.tool?.kind === 'place' ? view.map?.id : undefined"
        label="Send to a map"
        :choices="destinations"
        @update:model-value="$event && maps.sendTo($event, maps.selectedPeople)"
      />
    </UiSection>
    <UiSection title="Selected">
      <ul class="list">
        <li v-for="person in maps.selectedPeople" :key="person.id" class="row">
          <button class="item grow" @click="maps.selectPeople([person.id])">
            <PersonToken :person />
            <span class="truncate">{{ person.name }}</span>
          </button>
          <UiButton
            look="quiet"
            :icon="X"
            :label="`Leave out ${person.name}`"
            @click="maps.selectPeople(ids.filter((id) => id !== person.id))"
          />
        </li>
      </ul>
    </UiSection>
  </UiPanel>
</template>
