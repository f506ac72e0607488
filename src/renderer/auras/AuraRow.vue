<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import { useScene } from '@renderer/stores/view'
import BandChip from '@renderer/ui/BandChip.vue'
import { GLOSSARY } from '@renderer/ui/glossary'
import { inRounds } from '@shared/calendar/duration-text'
import { figure } from '@shared/words'
import { type Aura, carrierName, readingOf } from '@shared/world/aura'
import { wasActive } from '@shared/world/part'
import { computed } from 'vue'

const { aura } = defineProps<{
  aura: Aura
  /** For a list of one origin's parts, where its name would only repeat. */
  unnamed?: boolean
}>()
const campaign = useCampaign()
const scene = useScene()

const reading = computed(() => readingOf([aura], campaign.value.rules))
const rounds = computed(() =>
  inRounds(aura.part.decaysFrom - scene.value.moment, campaign.value.calendar),
)
const hasEnded = computed(() => aura.kind !== 'active' && wasActive(aura.part))
const ENDED = 'What the spell left when it ended. It is apart from what the casting itself left.'
const kind = computed(() => {
  const carrier = carrierName(aura)
  if (hasEnded.value) return carrier ? `Ended, left on ${carrier}` : 'Ended, left a cloud'
  const isWreck = aura.part.origin.event.kind === 'destroy' && aura.kind === 'cloud'
  const word = {
    cloud: isWreck ? 'Destroyed' : 'Cloud',
    clinging: 'Clinging',
    active: 'Active',
    trail: 'Trail',
  }[aura.kind]
  return carrier ? `${word} ${aura.kind === 'clinging' ? 'to' : 'on'} ${carrier}` : word
})
</script>

<template>
  <button class="item">
    <span class="grow lines" :title="hasEnded ? ENDED : GLOSSARY[aura.kind]">
      <span class="truncate">{{ unnamed ? kind : aura.part.origin.name }}</span>
      <span v-if="!unnamed" class="small muted truncate">{{ kind }}</span>
      <span v-if="rounds" class="small">{{ rounds }} left</span>
    </span>
    <span class="lines figures small">
      <BandChip :band="reading.band" />
      <span class="muted" :title="`Twinkles: ${GLOSSARY.twinkles}\nDC: ${GLOSSARY.DC}`"
        >{{ figure(reading.twinkles) }} · DC {{ figure(reading.dc) }}</span
      >
    </span>
  </button>
</template>

<style scoped>
.lines {
  display: grid;
}

.figures {
  min-width: 92px;
  white-space: nowrap;
}
</style>
