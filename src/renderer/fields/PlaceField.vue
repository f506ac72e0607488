<script setup lang="ts">
import { Crosshair, X } from '@lucide/vue'
import { useCampaign } from '@renderer/stores/campaign'
import { usePointerTool } from '@renderer/stores/map-link'
import { useViewStore } from '@renderer/stores/view'
import UiButton from '@renderer/ui/UiButton.vue'
import UiField, { type FieldProps } from '@renderer/ui/UiField.vue'
import { announceChange } from '@renderer/ui/focus'
import type { Id, Place } from '@shared/campaign/fields'
import { figure } from '@shared/words'
import { placeOf, type Spot } from '@shared/world/atlas'
import { computed, nextTick, shallowRef, useTemplateRef } from 'vue'

const { none, eager, ...field } = defineProps<
  FieldProps & {
    /** What it means to have no place. Without this, one is required. */
    none?: string
    /** Any click on the map sets it, with no button to press first. */
    eager?: boolean
  }
>()
const model = defineModel<Place | undefined>()
const emit = defineEmits<{ picked: [person: Id | undefined] }>()
const campaign = useCampaign()
const view = useViewStore()
const row = useTemplateRef('row')
const isPicking = shallowRef(false)

const text = computed(() => {
  const place = model.value
  if (!place) return none ?? 'Choose on the map…'
  const map = campaign.value.get('maps', place.map)
  if (!map) return 'A deleted map'
  const [x, y] = [place.x, place.y].map((value) => {
    const length = value * map.scale
    return figure(Math.abs(length) < 10 ? Math.round(length * 10) / 10 : Math.round(length))
  })
  return `${map.name} · ${x} ${map.unit} across, ${y} down`
})

async function set(spot?: Spot, person?: Id): Promise<void> {
  model.value = spot && placeOf(spot)
  isPicking.value = false
  await nextTick()
  emit('picked', person)
  announceChange(row.value)
  // Hands the keyboard back to the form, so that Enter can finish it.
  if (eager) row.value?.closest('form')?.querySelector<HTMLElement>('[type=submit]')?.focus()
}

function pick(): void {
  isPicking.value = !isPicking.value
  if (!isPicking.value) return
  // From another view, whichever map was last looked at has nothing to do with it.
  if (view.name !== 'map' && model.value) view.showMap(model.value.map)
  view.name = 'map'
}

usePointerTool(() =>
  isPicking.value || eager ? { hint: 'Click the map to choose the place', click: set } : undefined,
)
</script>

<template>
  <UiField v-slot="{ control }" v-bind="{ ...field }">
    <div ref="row" class="row">
      <button
        type="button"
        v-bind="control"
        class="control place row"
        :aria-pressed="isPicking"
        title="Choose on the map"
        @click="pick"
      >
        <Crosshair class="muted" />
        <span class="truncate" :class="{ muted: !model }">{{
          isPicking ? 'Click the map…' : text
        }}</span>
      </button>
      <UiButton
        v-if="model && none"
        :icon="X"
        label="Clear the place"
        look="quiet"
        @click="set()"
      />
    </div>
  </UiField>
</template>

<style scoped>
.place {
  cursor: pointer;
}

.place[aria-pressed='true'] {
  border-color: var(--accent);
}
</style>
