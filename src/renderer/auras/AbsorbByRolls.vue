<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { useCampaign } from '@renderer/stores/campaign'
import { commitUndoably } from '@renderer/stores/editing'
import type { EventDraft } from '@renderer/stores/selection'
import { useViewStore } from '@renderer/stores/view'
import UiButton from '@renderer/ui/UiButton.vue'
import UiForm from '@renderer/ui/UiForm.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import UiNumber from '@renderer/ui/UiNumber.vue'
import UiParsed from '@renderer/ui/UiParsed.vue'
import UiSection from '@renderer/ui/UiSection.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { trialEvent } from '@shared/entry/logging'
import { DIE_SIDES } from '@shared/rules/check'
import { parseDice, rollDie } from '@shared/rules/dice'
import { type Band, BANDS } from '@shared/rules/house-rules'
import { counted, figure } from '@shared/words'
import {
  absorbingChange,
  attemptAbsorbing,
  belowTwinkles,
  forecastAbsorbing,
  harderThan,
} from '@shared/world/absorbing'
import { partToAbsorb } from '@shared/world/effects/pool'
import { worldOf } from '@shared/world/world'
import { computed } from 'vue'

const { draft } = defineProps<{ draft: EventDraft }>()
const emit = defineEmits<{ logged: [] }>()
const campaign = useCampaign()
const view = useViewStore()

const GOALS = [
  ...BANDS.slice(1)
    .map((band) => ({ value: band, label: `It is below ${band}` }))
    .reverse(),
  { value: 'dc', label: 'Its DC is above…' },
  { value: 'gone', label: 'Nothing is left' },
]
const goalName = defineModel<string>('goalName')
const goalDc = defineModel<number>('goalDc')
const dice = defineModel<number[]>('dice')

const task = computed(() => {
  const event = trialEvent({ ...draft, amount: 1, at: draft.at ?? view.moment })
  if (event?.kind !== 'absorb') return undefined
  const scene = worldOf(campaign.value).at(event.at)
  const body = scene.state.body(event.who)
  const part = body && partToAbsorb(scene.state, event, body)
  if (!part) return undefined
  const { rules } = scene
  const limit = rules.bandStarts[BANDS.indexOf(goalName.value as Band) - 1] ?? 0
  const goal = goalName.value === 'dc' ? harderThan(goalDc.value ?? 0, rules) : belowTwinkles(limit)
  return { event, absorber: body.person, setting: [scene, part, body.person, goal] as const }
})

const forecast = computed(() => task.value && forecastAbsorbing(...task.value.setting))
const run = computed(() => {
  const waiting = [...(dice.value ?? [])]
  return task.value && attemptAbsorbing(...task.value.setting, () => waiting.shift())
})

function rollAll(): void {
  const rolled = task.value && attemptAbsorbing(...task.value.setting, () => rollDie(DIE_SIDES))
  dice.value = rolled?.attempts.map(({ die }) => die)
}

async function log(): Promise<void> {
  const [event, attempts] = [task.value?.event, run.value?.attempts]
  if (!event || !attempts) return
  await commitUndoably(`Logged ${counted(attempts.length, 'round')} of absorbing.`, (latest) =>
    absorbingChange(latest, event, attempts),
  )
  emit('logged')
  view.select({ kind: 'person', id: event.who })
}
</script>

<template>
  <UiSection v-if="task" title="Or by rolls">
    <UiNotice v-if="!task.absorber.casterLevel">
      A roll takes up to the absorber’s caster level. Give {{ task.absorber.name }} one first.
    </UiNotice>
    <UiForm v-else :action="log">
      <div class="row">
        <div class="grow"><UiSelect v-model="goalName" label="Until" :choices="GOALS" /></div>
        <UiNumber v-if="goalName === 'dc'" v-model="goalDc" label="DC" class="narrow" />
      </div>
      <p role="status">
        <template v-if="!forecast">Not even natural 20s would get there within the hour.</template>
        <template v-else-if="forecast.fewestRounds === 0">It already is.</template>
        <template v-else>
          <strong>{{ counted(forecast.fewestRounds, 'round') }}</strong> if every roll succeeds;
          about <strong>{{ forecast.expectedRounds }}</strong> on average.
        </template>
      </p>
      <div class="row dice">
        <div class="grow">
          <UiParsed
            v-model="dice"
            label="Dice, one for each round"
            placeholder="14 7 19"
            :parse="(text) => parseDice(text, DIE_SIDES)"
            :format="(rolls: number[]) => rolls.join(' ')"
          />
        </div>
        <UiButton :icon="Dices" @click="rollAll">Roll</UiButton>
      </div>
      <div v-if="run?.attempts.length" class="rounds" tabindex="0">
        <table class="table small">
          <thead>
            <tr>
              <th
                v-for="name in ['Round', 'Result', 'DC', 'Takes', 'Leaves']"
                :key="name"
                class="number"
              >
                {{ name }}
              </th>
            </tr>
          </thead>
          <tbody>
            <tr
              v-for="({ die, dc, taken, left }, round) in run.attempts"
              :key="round"
              :class="{ muted: !taken }"
            >
              <td
                v-for="(cell, column) in [
                  round + 1,
                  die + task.absorber.spellcraft,
                  dc,
                  taken,
                  left,
                ]"
                :key="column"
                class="number"
              >
                {{ figure(cell) }}
              </td>
            </tr>
          </tbody>
        </table>
      </div>
      <UiButton type="submit" :disabled="!run?.attempts.some(({ taken }) => taken > 0)"
        >Log these rounds</UiButton
      >
    </UiForm>
  </UiSection>
</template>

<style scoped>
.dice {
  align-items: flex-end;
}

:deep(.narrow) {
  width: 64px;
}

.rounds {
  max-height: 190px;
  overflow: auto;
}
</style>
