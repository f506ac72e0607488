<script setup lang="ts">
import TimeField from '@renderer/fields/TimeField.vue'
import { useCampaign, useCampaignStore } from '@renderer/stores/campaign'
import { useScene } from '@renderer/stores/view'
import { notify } from '@renderer/ui/toasts'
import UiButton from '@renderer/ui/UiButton.vue'
import UiForm from '@renderer/ui/UiForm.vue'
import UiNumber from '@renderer/ui/UiNumber.vue'
import UiSegmented from '@renderer/ui/UiSegmented.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { roughDuration } from '@shared/calendar/duration-text'
import { formatDayTime } from '@shared/calendar/time-text'
import { FEET_PER_UNIT, type GameMap } from '@shared/campaign/map'
import type { Person } from '@shared/campaign/person'
import {
  journeyChange,
  journeyPath,
  pathLength,
  secondsAtSpeed,
  WALK_FEET_A_ROUND,
} from '@shared/maps/journeys'
import { partyName } from '@shared/maps/moves'
import { computed, shallowRef } from 'vue'
import { distanceText } from '../lens'
import { useMapStore } from '../store'
import { useDrawnPath } from './drawn-path'
import ToolCard from './ToolCard.vue'

const { map, people } = defineProps<{ map: GameMap; people: Person[] }>()

const PACES = [
  { label: 'ft a round', unit: 'ft', per: 'round', walk: WALK_FEET_A_ROUND },
  { label: 'm a round', unit: 'm', per: 'round', walk: 9 },
  { label: 'mi an hour', unit: 'mi', per: 'hour', walk: 3 },
  { label: 'km an hour', unit: 'km', per: 'hour', walk: 5 },
  { label: 'mi a day', unit: 'mi', per: 'day', walk: 24 },
  { label: 'km a day', unit: 'km', per: 'day', walk: 40 },
] as const
const TIMINGS = [
  { value: 'speed', label: 'By speed' },
  { value: 'arrival', label: 'By arrival' },
]

const campaign = useCampaign()
const scene = useScene()
const maps = useMapStore()
const { stops, pointer } = useDrawnPath(
  () => map.unit,
  (spots) => journeyPath(scene.value, people, spots),
)

const timing = shallowRef('speed')
const pace = shallowRef(PACES.find(({ unit }) => unit === map.unit) ?? PACES[0])
const speed = shallowRef<number | undefined>(pace.value.walk)
const arrival = shallowRef<number>()
const path = computed(() => journeyPath(scene.value, people, stops.value))

function seconds(): number {
  if (timing.value === 'arrival') return (arrival.value ?? -Infinity) - scene.value.moment
  const { unit, per } = pace.value
  const feetPerSecond = FEET_PER_UNIT[unit] / campaign.value.calendar.seconds[per]
  return secondsAtSpeed(path.value, speed.value && speed.value * feetPerSecond)
}

const summary = computed(() => {
  const distance = distanceText(pathLength(path.value), map.unit)
  const isTimed = timing.value === 'speed' ? Number(speed.value) > 0 : seconds() > 0
  return isTimed ? `${distance}, ${roughDuration(seconds(), campaign.value.calendar)}` : distance
})

async function setOut(): Promise<void> {
  const [at, takes] = [scene.value.moment, seconds()]
  await useCampaignStore().commit((now) => journeyChange(now, people, stops.value, at, takes))
  notify(
    `${partyName(people)} will arrive at ${formatDayTime(at + takes, campaign.value.calendar)}.`,
  )
  maps.tool = undefined
}
</script>

<template>
  <ToolCard
    :title="`Journey of ${partyName(people)}`"
    hint="Click each stop. Backspace undoes."
    v-bind="pointer"
  >
    <UiForm v-if="stops.length > 0" :action="setOut">
      <UiSegmented v-model="timing" label="Timing" :choices="TIMINGS" />
      <div v-if="timing === 'speed'" class="columns">
        <UiNumber v-model="speed" label="Speed" name="speed" />
        <UiSelect
          v-model="pace"
          label="Unit"
          :choices="PACES.map((value) => ({ value, label: value.label }))"
        />
      </div>
      <TimeField v-else v-model="arrival" label="Arrives" name="arrival" />
      <template #buttons>
        <strong class="grow">{{ summary }}</strong>
        <UiButton type="submit" look="primary">Set out</UiButton>
      </template>
    </UiForm>
  </ToolCard>
</template>
