<script setup lang="ts">
import { ChevronLeft, ChevronRight, Lightbulb, X } from '@lucide/vue'
import { useCampaign } from '@renderer/stores/campaign'
import { remember } from '@renderer/stores/remembered'
import { useViewStore } from '@renderer/stores/view'
import UiButton from '@renderer/ui/UiButton.vue'
import { computed, shallowRef, watch } from 'vue'
import { HINTS } from './hints'

const campaign = useCampaign()
const view = useViewStore()
const step = shallowRef(0)
remember('hint', step, () => 0)

const hint = computed(() => HINTS[step.value])
const lastDone = computed(() =>
  HINTS.findLastIndex(({ isDone }) => isDone?.(campaign.value, view.moment)),
)
watch(lastDone, (done) => (step.value = Math.max(step.value, done + 1)))
</script>

<template>
  <section v-if="hint" class="guide row" aria-label="Hints">
    <Lightbulb />
    <p class="grow" aria-live="polite">{{ hint.text }}</p>
    <span class="small">{{ step + 1 }} / {{ HINTS.length }}</span>
    <UiButton
      :icon="ChevronLeft"
      label="Previous hint"
      look="quiet"
      :disabled="step === 0"
      @click="step--"
    />
    <UiButton :icon="ChevronRight" label="Next hint" look="quiet" @click="step++" />
    <UiButton :icon="X" label="Hide the hints" look="quiet" @click="step = HINTS.length" />
  </section>
</template>

<style scoped>
.guide {
  padding: var(--space-1) var(--space-2) var(--space-1) var(--space-4);
  border-bottom: 1px solid var(--line);
  background: var(--accent-soft);
}

.guide > svg {
  color: var(--accent);
}
</style>
