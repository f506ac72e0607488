<script setup lang="ts">
import { ChevronDown, Layers } from '@lucide/vue'
import PersonField from '@renderer/fields/PersonField.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { useCommand } from '@renderer/stores/commands'
import { useViewStore } from '@renderer/stores/view'
import UiButton from '@renderer/ui/UiButton.vue'
import UiSegmented from '@renderer/ui/UiSegmented.vue'
import UiTerm from '@renderer/ui/UiTerm.vue'
import { GLOSSARY } from '@renderer/ui/glossary'
import type { Shading } from '@shared/overlay/shading'
import { figure } from '@shared/words'
import { useMediaQuery } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import { paintActive, paintSwatch, paintTrail } from '../paint/auras'
import type { Pen } from '../paint/pen'
import { MODES, useMapStore } from '../store'
import LegendSwatch from './LegendSwatch.vue'

const { shading } = defineProps<{ shading: Shading }>()

const MODE_NAMES = { bands: 'Strength', school: 'School', chance: 'Chance' }
const CHOICES = MODES.map((value) => ({ value, label: MODE_NAMES[value] }))
const CENTRE = { x: 0, y: 0 }
const SIGNS = [
  {
    label: 'Active',
    term: 'active' as const,
    paint: (pen: Pen) => paintActive(pen, CENTRE, 8, true),
  },
  { label: 'Trail', term: 'trail' as const, paint: (pen: Pen) => paintTrail(pen, CENTRE, 6) },
]

const campaign = useCampaign()
const view = useViewStore()
const maps = useMapStore()

/** In a small window it would cover the map, so there it opens only when asked. */
const isCramped = useMediaQuery('(max-width: 1000px), (max-height: 600px)')
const isAsked = shallowRef(false)
const isOpen = computed({
  get: () => (isCramped.value ? isAsked.value : maps.showsLegend),
  set: (open) => (isCramped.value ? (isAsked.value = open) : (maps.showsLegend = open)),
})

const entries = computed(() => {
  const starts = maps.mode === 'bands' ? campaign.value.rules.bandStarts : []
  const byLabel = new Map(shading.shades.map((shade) => [shade.label, shade]))
  const shades = [...byLabel.values()].map((shade, index) => {
    const start = starts[index - 1]
    const from = start === undefined ? '' : `${figure(start)}+`
    return {
      label: shade.label,
      term: starts.length > 0 ? ('band' as const) : undefined,
      from,
      paint: (pen: Pen) => paintSwatch(pen, shade, 9),
    }
  })
  return [...shades, ...SIGNS.map((sign) => ({ ...sign, from: '' }))]
})

useCommand('map-overlay', () => {
  maps.mode = MODES[(MODES.indexOf(maps.mode) + 1) % MODES.length] ?? 'bands'
  isOpen.value = true
})
</script>

<template>
  <section v-if="campaign.rules.residue" class="legend floating stack" aria-label="Legend">
    <div class="row">
      <UiSegmented
        v-if="isOpen"
        v-model="maps.mode"
        class="grow"
        label="Overlay"
        :choices="CHOICES"
      />
      <UiButton
        look="quiet"
        :icon="isOpen ? ChevronDown : Layers"
        :label="isOpen ? 'Hide the legend' : 'Show the legend'"
        @click="isOpen = !isOpen"
      />
    </div>
    <template v-if="isOpen">
      <PersonField
        v-if="maps.mode === 'chance'"
        :model-value="maps.finder?.id"
        label="As found by"
        :alive-at="view.moment"
        :hint="maps.finder ? undefined : 'Add a person to see their chance.'"
        :only="({ type }) => type === 'pc' || type === 'npc'"
        @update:model-value="maps.chosenFinder = $event"
      />
      <ul class="small">
        <li v-for="{ label, term, from, paint } in entries" :key="label">
          <LegendSwatch :paint />
          <UiTerm v-if="term" :term :skipped="term === 'band'">{{ label }}</UiTerm>
          <template v-else>{{ label }}</template>
          <span v-if="from" class="muted" :title="`Twinkles. ${GLOSSARY.twinkles}`">{{
            from
          }}</span>
        </li>
      </ul>
    </template>
  </section>
</template>

<style scoped>
.legend {
  gap: 6px;
  max-width: 280px;
  padding: 3px;
}

ul {
  display: grid;
  grid-template-columns: auto auto;
  gap: 2px var(--space-2);
  padding: 0 5px 4px;
  white-space: nowrap;
}

li {
  display: flex;
  align-items: center;
  gap: 5px;
}
</style>
