<script setup lang="ts">
import { distanceText } from '@renderer/map/lens'
import { useCampaignStore } from '@renderer/stores/campaign'
import { type Annotation, useAnnotations } from '@renderer/stores/map-link'
import { useViewStore } from '@renderer/stores/view'
import UiButton from '@renderer/ui/UiButton.vue'
import UiSection from '@renderer/ui/UiSection.vue'
import UiTerm from '@renderer/ui/UiTerm.vue'
import type { Ruling } from '@shared/campaign/event'
import { FEET_PER_UNIT, shortUnit } from '@shared/campaign/map'
import { acceptEvent, saveEvent, withoutBlanks } from '@shared/entry/logging'
import { feltEffect, REACH_LIMITS, REACHES } from '@shared/rules/reach'
import type { Outcome } from '@shared/world/outcome'
import type { Display, Witness } from '@shared/world/witnessing'
import { computed, shallowRef } from 'vue'
import WitnessRow from './WitnessRow.vue'

const { outcome, display } = defineProps<{ outcome: Outcome; display: Display }>()
const store = useCampaignStore()
const view = useViewStore()

useAnnotations(() => {
  const { spot: centre, area, effect } = display
  const rings = REACH_LIMITS.map((limit, reach): Annotation => {
    const distance =
      shortUnit(view.map?.unit) === 'm'
        ? REACHES[reach]
        : distanceText(limit, limit < FEET_PER_UNIT.mi ? 'ft' : 'mi')
    const label = `${distance}: effect ${feltEffect(effect, reach, outcome.scene.rules)}`
    return { kind: 'ring', centre, radius: area + limit, label }
  })
  return area > 0 ? [{ kind: 'ring', centre, radius: area, label: 'area' }, ...rings] : rings
})

const matters = ({ feels, check, hp, ruling }: Witness): boolean =>
  !!(feels || check || hp || ruling)
// The order goes by nothing that a ruling changes, so a row stays put while it is being edited.
const ordered = computed(() =>
  outcome.witnesses.toSorted(
    (a, b) =>
      a.reach - b.reach || Number(!!a.immunity) - Number(!!b.immunity) || a.person.id - b.person.id,
  ),
)
const showsUnaware = shallowRef(false)
const most = shallowRef(40)
const listed = computed(() =>
  ordered.value.filter((witness) => showsUnaware.value || matters(witness)),
)

function rule(ruling: Ruling): Promise<void> {
  return store.commit((campaign) => {
    const event = campaign.get('events', display.event.id) as Display['event']
    const others = event.rulings?.filter(({ who }) => who !== ruling.who) ?? []
    const rulings = Object.keys(withoutBlanks(ruling)).length > 1 ? [...others, ruling] : others
    return saveEvent(
      campaign,
      acceptEvent({ ...event, rulings: rulings.length > 0 ? rulings : undefined }),
    )
  })
}
</script>

<template>
  <UiSection title="Witnesses">
    <template #aside>
      <span class="small muted"><UiTerm term="effect">Effect</UiTerm> {{ display.effect }}</span>
    </template>
    <p v-if="listed.length === 0" class="muted">Nobody feels it.</p>
    <ul class="list">
      <li v-for="witness in listed.slice(0, most)" :key="witness.person.id">
        <WitnessRow :witness :display :at="outcome.scene.moment" :rule />
      </li>
    </ul>
    <UiButton v-if="listed.length > most" look="quiet" @click="most += 100"
      >{{ listed.length - most }} more</UiButton
    >
    <UiButton v-else-if="ordered.length > listed.length" look="quiet" @click="showsUnaware = true">
      Show {{ ordered.length - listed.length }} who cannot feel it
    </UiButton>
  </UiSection>
</template>
