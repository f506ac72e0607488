<script setup lang="ts">
import { Keyboard, Rewind, SkipForward } from '@lucide/vue'
import { useCampaign } from '@renderer/stores/campaign'
import { keysOf, runCommand, titleOf } from '@renderer/stores/commands'
import UiButton from '@renderer/ui/UiButton.vue'
import UiMenu from '@renderer/ui/UiMenu.vue'
import { describeEvent } from '@shared/campaign/event-words'
import { COMMANDS } from '@shared/commands'
import { nextEvent, type Step, STEPS, stepSeconds } from '@shared/scheduler/steps'
import { computed } from 'vue'
import StepButton from './StepButton.vue'

const NAMES: Record<Step, string> = {
  round: 'Round',
  minute: '1 min',
  'ten-minutes': '10 min',
  hour: 'Hour',
  rest: 'Rest',
  day: 'Day',
}

const campaign = useCampaign()
const next = computed(() => nextEvent(campaign.value, campaign.value.now))

const stepsBack = STEPS.map((step) => {
  const id = `time-back-${step}` as const
  return { label: COMMANDS[id].label, keys: keysOf(id), run: () => runCommand(id) }
})
</script>

<template>
  <div class="steps row wrap" role="group" aria-label="Move now">
    <UiMenu :entries="stepsBack" side="top">
      <UiButton :icon="Rewind" label="Step back" look="quiet" />
    </UiMenu>
    <StepButton
      v-for="step in STEPS"
      :key="step"
      :command="`time-${step}`"
      :to="campaign.now + stepSeconds(step, campaign.calendar)"
    >
      +{{ NAMES[step] }}
    </StepButton>
    <StepButton
      command="time-next"
      :icon="SkipForward"
      :to="next?.at"
      :about="next && describeEvent(campaign, next.event)"
    >
      <span class="words">Next event</span>
    </StepButton>
    <UiButton :icon="Keyboard" :title="titleOf('time-type')" @click="runCommand('time-type')">
      <span class="words">Go to…</span>
    </UiButton>
  </div>
</template>

<style scoped>
.steps {
  gap: var(--space-1);
}

/* Their icons stay, and so do their names for a screen reader. */
@media (max-width: 1260px) {
  .words {
    position: absolute;
    clip-path: inset(50%);
  }
}

@media (max-width: 800px) {
  .steps {
    gap: 3px;
  }

  .steps :deep(.button) {
    padding-inline: 5px;
  }
}
</style>
