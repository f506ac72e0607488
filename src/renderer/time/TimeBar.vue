<script setup lang="ts">
import { rulesTab } from '@renderer/rules/tabs'
import { useCampaign } from '@renderer/stores/campaign'
import { commandFor, runCommand, useCommand } from '@renderer/stores/commands'
import { remember } from '@renderer/stores/remembered'
import { useViewStore } from '@renderer/stores/view'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { choicesOf } from '@renderer/ui/choice'
import { STEPS } from '@shared/scheduler/steps'
import { shallowRef, useTemplateRef, watch } from 'vue'
import AdvanceDialog from './AdvanceDialog.vue'
import LiveClockControls from './LiveClockControls.vue'
import LookingStrip from './LookingStrip.vue'
import NowFace from './NowFace.vue'
import SessionControls from './SessionControls.vue'
import StepButtons from './StepButtons.vue'
import TimeScrubber from './TimeScrubber.vue'
import { goTo, goToNextEvent, takeStep } from './moving'
import { SPAN_NAMES, type SpanName } from './spans'

const campaign = useCampaign()
const view = useViewStore()
const isTyping = shallowRef(false)
const spanName = shallowRef<SpanName>('8 hours')
remember('span', spanName, () => '8 hours')

for (const step of STEPS) {
  useCommand(`time-${step}`, () => takeStep(step, 1))
  useCommand(`time-back-${step}`, () => takeStep(step, -1))
}
useCommand('time-next', goToNextEvent)
useCommand('time-type', () => (isTyping.value = true))
useCommand('look-now', () => view.lookAt())
useCommand('look-keep', () => goTo(() => view.moment))
useCommand('calendar-edit', () => {
  view.name = 'rules'
  rulesTab.value = 'Calendar'
})

watch(
  () => campaign.value.now,
  (now) => now === view.looking && view.lookAt(),
)

/** After a rate or a span is chosen, its list holds the focus and would take a step's digit as a choice. */
function stepFromList(event: KeyboardEvent): void {
  const command = event.target instanceof HTMLSelectElement && commandFor(event)
  if (!command) return
  event.preventDefault()
  void runCommand(command)
}

// The controls change places, and the focus must not be lost with the button that held it.
const controls = useTemplateRef('controls')
const scrubber = useTemplateRef('scrubber')
watch(
  () => view.looking === undefined,
  () => controls.value?.contains(document.activeElement) && scrubber.value?.$el.focus(),
)
</script>

<template>
  <section
    class="bar"
    :class="{ away: view.looking !== undefined }"
    aria-label="Time"
    @keydown="stepFromList"
  >
    <NowFace class="now" />
    <div ref="controls" class="moves">
      <StepButtons v-if="view.looking === undefined" />
      <LookingStrip v-else :moment="view.looking" />
    </div>
    <SessionControls class="sessions" />
    <div class="scrub row">
      <LiveClockControls />
      <TimeScrubber ref="scrubber" class="grow" :span-name />
      <UiSelect
        v-model="spanName"
        label="Span"
        title="How much time the bar shows"
        hide-label
        :choices="choicesOf(SPAN_NAMES)"
      />
    </div>
    <AdvanceDialog v-if="isTyping" @close="isTyping = false" />
  </section>
</template>

<style scoped>
.bar {
  display: grid;
  grid-template: 'now moves sessions' 'now scrub scrub' / 216px minmax(0, 1fr) auto;
  gap: 6px var(--space-3);
  padding: var(--space-2) var(--space-3) 6px var(--space-2);
}

.away {
  box-shadow: inset 0 2px var(--warning);
}

.now {
  grid-area: now;
}

.sessions {
  grid-area: sessions;
  align-self: start;
}

.moves {
  grid-area: moves;
}

.scrub {
  grid-area: scrub;
  align-items: start;
  gap: var(--space-3);
}

@media (max-width: 1080px) {
  .bar {
    grid-template:
      'now moves moves' 'now scrub sessions' / clamp(112px, 25vw - 40px, 200px) minmax(0, 1fr)
      auto;
    gap: 3px var(--space-2);
    padding: 7px var(--space-2) 0 2px;
  }
}

@media (max-width: 800px) {
  .bar {
    font-size: var(--text-small);
  }

  .scrub {
    gap: var(--space-1);
  }
}
</style>
