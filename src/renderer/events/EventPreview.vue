<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import { type Annotation, useAnnotations } from '@renderer/stores/map-link'
import type { EventDraft } from '@renderer/stores/selection'
import { useReached } from '@renderer/stores/replay'
import { useViewStore } from '@renderer/stores/view'
import BandChip from '@renderer/ui/BandChip.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import { roughDuration } from '@shared/calendar/duration-text'
import type { GameEvent } from '@shared/campaign/event'
import { trialEvent } from '@shared/entry/logging'
import { counted, figure } from '@shared/words'
import { readingOf, standing } from '@shared/world/aura'
import { passTime } from '@shared/world/effects'
import { outcomeOf } from '@shared/world/outcome'
import { Scene } from '@shared/world/scene'
import { worldOf } from '@shared/world/world'
import { computed } from 'vue'

const { draft, makesMagician } = defineProps<{ draft: EventDraft; makesMagician: boolean }>()
const campaign = useCampaign()
const view = useViewStore()

/** Moves the trial's own scene on to now. */
function leftNow({ state }: Scene, event: GameEvent): string {
  passTime(state, campaign.value.now)
  const left = standing(new Scene(state).auras.filter(({ part }) => part.origin.event === event))
  if (left.length === 0) return 'Nothing is left of it now.'
  const { twinkles, dc } = readingOf(left, campaign.value.rules)
  return `Left now: ${counted(twinkles, 'twinkle')}, DC ${figure(dc)}.`
}

const isReached = useReached(campaign, () => draft.at)
const trial = computed(() => {
  const event = trialEvent({ ...draft, at: draft.at ?? view.moment })
  if (!event || !isReached.value) return undefined
  const { flag, witnesses, scene } = outcomeOf(worldOf(campaign.value), { event, at: event.at })
  const auras = scene.auras.filter(({ part }) => part.origin.event === event)
  const [aura] = standing(auras)
  return {
    flag: flag
      ?.replace(/^Did nothing/, 'This would do nothing')
      .replace(/^Took/, 'This would take'),
    auras,
    reading: aura && { ...readingOf([aura], scene.rules), halfLife: aura.part.origin.halfLife },
    marked: witnesses
      .filter(({ hp, person }) => hp > 0 && !(makesMagician && person.id === event.who))
      .map(({ person }) => person.name),
    left: event.at < campaign.value.now && !event.repeat ? leftNow(scene, event) : undefined,
  }
})

useAnnotations(() => {
  const rings = (trial.value?.auras ?? []).flatMap(({ spot, part, kind }): Annotation[] =>
    spot && kind !== 'clinging'
      ? [{ kind: 'ring', centre: spot, radius: part.radius, filled: true }]
      : [],
  )
  const spot = worldOf(campaign.value).atlas.locate(draft.place)
  return rings.length === 0 && spot ? [{ kind: 'pin', spot, label: 'Here' }] : rings
})
</script>

<template>
  <UiNotice v-if="trial?.flag" tone="warning">{{ trial.flag }}</UiNotice>
  <div v-else-if="trial?.reading" class="preview small" role="status">
    <div class="row">
      <strong class="grow">{{ counted(trial.reading.twinkles, 'twinkle') }}</strong>
      <BandChip :band="trial.reading.band" />
      <span>DC {{ figure(trial.reading.dc) }}</span>
    </div>
    <p class="muted">
      Halves every {{ roughDuration(Math.round(trial.reading.halfLife), campaign.calendar)
      }}{{ trial.reading.live ? ' once it ends' : '' }}.
      <template v-if="trial.marked.length > 0">
        Marks
        {{
          trial.marked.length > 3 ? `${trial.marked.length} witnesses` : trial.marked.join(', ')
        }}.
      </template>
    </p>
    <p v-if="trial.left">{{ trial.left }}</p>
  </div>
</template>

<style scoped>
.preview {
  padding: var(--space-2) 10px;
  border-radius: var(--radius);
  background: var(--raised);
}
</style>
