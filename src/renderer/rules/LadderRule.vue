<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import UiForm from '@renderer/ui/UiForm.vue'
import UiNumber from '@renderer/ui/UiNumber.vue'
import { BAND_COLOURS } from '@shared/rules/band-colours'
import type { Band } from '@shared/rules/house-rules'
import { capitalised } from '@shared/words'
import { ref, watch } from 'vue'
import RuleFrame from './RuleFrame.vue'
import { saveRule } from './saving'

const { name } = defineProps<{ name: 'bandStarts' | 'distanceCosts'; steps: readonly string[] }>()
const campaign = useCampaign()
const typed = ref<(number | undefined)[]>([])
watch(
  () => campaign.value.rules[name].join(),
  () => (typed.value = [...campaign.value.rules[name]]),
  { immediate: true },
)
</script>

<template>
  <RuleFrame :name>
    <UiForm inline :action="() => saveRule(name, [...typed])">
      <div class="steps" :class="name">
        <UiNumber
          v-for="(step, index) in steps"
          :key="step"
          v-model="typed[index]"
          :label="capitalised(step)"
          :name="`${name}.${index}`"
          :style="{ borderLeftColor: BAND_COLOURS[step as Band] }"
          required
        />
      </div>
    </UiForm>
  </RuleFrame>
</template>

<style scoped>
.steps {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(84px, 1fr));
  gap: var(--space-2);
}

.bandStarts {
  max-width: 700px;
}

.bandStarts :deep(.control) {
  border-left-width: 6px;
}
</style>
