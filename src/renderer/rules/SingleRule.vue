<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import UiForm from '@renderer/ui/UiForm.vue'
import UiNumber from '@renderer/ui/UiNumber.vue'
import { settle } from '@shared/numbers'
import { Refusal } from '@shared/refusal'
import { RULE_WORDS, type RuleName, storedPerUnit } from '@shared/rules/rule-words'
import { computed, shallowRef, watch } from 'vue'
import RuleFrame from './RuleFrame.vue'
import { saveRule } from './saving'

const { name } = defineProps<{ name: RuleName }>()
const campaign = useCampaign()
const { label, unit } = RULE_WORDS[name]
const saved = computed(() => campaign.value.rules[name])
const typed = shallowRef<number>()
watch(saved, (value) => (typed.value = Number(value)), { immediate: true })

function save(): Promise<void> {
  const value = settle(typed.value ?? NaN)
  if (unit === '%' && (value < 0 || value > 1)) throw new Refusal('Enter 0 to 100%.', name)
  return saveRule(name, value)
}
</script>

<template>
  <RuleFrame :name>
    <template #beside>
      <div v-if="typeof saved === 'boolean'" class="value">
        <input
          type="checkbox"
          :aria-label="label"
          :checked="saved"
          @change="saveRule(name, ($event.target as HTMLInputElement).checked)"
        />
      </div>
      <UiForm v-else inline :action="save" class="value">
        <UiNumber v-model="typed" :label :name :per="storedPerUnit(name)" hide-label required />
        <span class="unit small muted">{{ unit }}</span>
      </UiForm>
    </template>
  </RuleFrame>
</template>

<style scoped>
.value {
  position: relative;
  flex: none;
  width: 136px;
}

.value :deep(.control) {
  width: 78px;
  text-align: right;
}

.unit {
  position: absolute;
  top: 6px;
  left: 84px;
}

[type='checkbox'] {
  width: 18px;
  height: 18px;
  margin: 4px 0 0 60px;
}
</style>
