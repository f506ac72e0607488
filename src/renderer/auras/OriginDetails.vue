<script setup lang="ts">
import { EVENT_FORMS } from '@renderer/events/event-forms'
import { startEvent } from '@renderer/events/logging'
import OriginDeadlines from '@renderer/investigation/OriginDeadlines.vue'
import { useCampaign } from '@renderer/stores/campaign'
import type { EventDraft } from '@renderer/stores/selection'
import { useScene } from '@renderer/stores/view'
import BandChip from '@renderer/ui/BandChip.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDisclosure from '@renderer/ui/UiDisclosure.vue'
import UiSection from '@renderer/ui/UiSection.vue'
import UiTerm from '@renderer/ui/UiTerm.vue'
import UiWorking from '@renderer/ui/UiWorking.vue'
import { inRounds } from '@shared/calendar/duration-text'
import { formatMoment } from '@shared/calendar/time-text'
import { SPARKS_PER_SLOT, TWINKLES_PER_SPARK } from '@shared/rules/strength'
import { counted, figure } from '@shared/words'
import { readingOf, standing, strongestFirst } from '@shared/world/aura'
import { touches } from '@shared/world/effects/pool'
import type { Part } from '@shared/world/part'
import { strengthCurve } from '@shared/world/strength-curve'
import { auraWorking } from '@shared/world/working'
import { worldOf } from '@shared/world/world'
import { useTimeout } from '@vueuse/core'
import { computed, defineAsyncComponent } from 'vue'
import AuraList from './AuraList.vue'

const DecayChart = defineAsyncComponent(() => import('./DecayChart.vue'))

/** `first` is a part that the origin began with; a casting that leaves no residue has none. */
const { first } = defineProps<{ first?: Part }>()
defineEmits<{ look: [] }>()
const campaign = useCampaign()
const scene = useScene()
// What lies below the witnesses is mostly out of sight, and must not hold up the first paint.
const isPainted = useTimeout(50)

const auras = computed(() =>
  scene.value.auras
    .filter(
      ({ part: { origin } }) =>
        origin.event === first?.origin.event && origin.at === first.origin.at,
    )
    .sort(strongestFirst),
)
const strongest = computed(() => standing(auras.value)[0])
const reading = computed(() => strongest.value && readingOf([strongest.value], scene.value.rules))
const active = computed(() => auras.value.find((aura) => aura.kind === 'active'))

const lasts = computed(() => {
  const { calendar } = campaign.value
  const end = active.value?.part.decaysFrom ?? Infinity
  if (end === Infinity) return 'until it is ended'
  const rounds = inRounds(end - scene.value.moment, calendar)
  return `${rounds ? `for ${rounds}, ` : ''}until ${formatMoment(end, calendar)}`
})

// Only when the fade begins matters to the chart, so scrubbing does not sample it again.
const fadesFrom = computed(() =>
  auras.value.reduce(
    (latest, { part }) => (part.residue === 'trail' ? latest : Math.max(latest, part.decaysFrom)),
    first?.decaysFrom === Infinity && auras.value.length > 0 ? -Infinity : (first?.decaysFrom ?? 0),
  ),
)
const curve = computed(() => {
  const isCharted = first && Number.isFinite(fadesFrom.value)
  return isCharted
    ? strengthCurve(worldOf(campaign.value), { ...first, decaysFrom: fadesFrom.value })
    : undefined
})

const worth = computed(() => {
  const sparks = (reading.value?.twinkles ?? 0) / TWINKLES_PER_SPARK
  return `${counted(sparks, 'spark')}, about ${counted(sparks / SPARKS_PER_SLOT, 'spell slot')}`
})

const LABELS: Partial<Record<EventDraft['kind'], string>> = {
  give: 'Give or put down',
  destroy: 'Destroy',
  end: 'End it',
  absorb: 'Absorb',
}

const actions = computed((): EventDraft[] => {
  if (!first) return []
  const subject = { what: first.origin.name, of: first.origin.event.id }
  const { state } = scene.value
  const residue = auras.value.filter((aura) => aura.kind !== 'active')
  const absorber = state.bodies.find(
    (body) =>
      body.person.magician &&
      !body.death &&
      residue.some((aura) => touches(state, body, aura.part)),
  )
  const whileActive: EventDraft['kind'][] =
    first.origin.event.kind === 'item' ? ['give', 'destroy'] : ['end']
  return [
    ...(active.value ? whileActive.map((kind) => ({ kind, ...subject })) : []),
    ...(residue.length > 0 ? [{ kind: 'absorb' as const, ...subject, who: absorber?.id }] : []),
  ]
})
</script>

<template>
  <section v-if="first && campaign.rules.residue" class="stack" aria-label="Aura">
    <div v-if="reading" class="reading" data-testid="reading">
      <p :title="worth">
        <strong>{{ figure(reading.twinkles) }}</strong>
        <UiTerm term="twinkles" class="small muted" />
      </p>
      <p>
        <UiTerm term="DC" class="small muted" /> <strong>{{ figure(reading.dc) }}</strong>
      </p>
      <BandChip :band="reading.band" />
    </div>
    <div v-else class="row">
      <p class="grow muted">
        {{ scene.moment < first.origin.at ? 'This has yet to happen.' : 'Nothing is left of it.' }}
      </p>
      <UiButton @click="$emit('look')">Look at it</UiButton>
    </div>
    <p v-if="active" class="small muted">
      <UiTerm term="active">Active</UiTerm>, so it holds steady {{ lasts }}.
    </p>
    <DecayChart v-if="curve" :curve />
    <UiDisclosure v-if="strongest" label="The working">
      <UiWorking :steps="[...auraWorking(strongest, scene, campaign.calendar), ['Worth', worth]]" />
    </UiDisclosure>
    <div v-if="actions.length > 0" class="row wrap">
      <UiButton
        v-for="draft in actions"
        :key="draft.kind"
        :icon="EVENT_FORMS[draft.kind].icon"
        @click="startEvent(draft)"
      >
        {{ LABELS[draft.kind] }}
      </UiButton>
    </div>
  </section>
  <slot />
  <UiSection v-if="isPainted && auras.length > 0" title="Where it is">
    <AuraList :auras unnamed />
  </UiSection>
  <OriginDeadlines v-if="isPainted && strongest" :origin="strongest.part.origin" />
</template>

<style scoped>
.reading p {
  display: flex;
  align-items: baseline;
  gap: 6px;
}

.reading {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  gap: 0 var(--space-3);
}

.reading strong {
  font-size: var(--text-title);
}
</style>
