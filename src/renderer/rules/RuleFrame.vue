<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import UiExplained from '@renderer/ui/UiExplained.vue'
import UiTerm from '@renderer/ui/UiTerm.vue'
import { defaultRules } from '@shared/rules/house-rules'
import { RULE_WORDS, type RuleName, ruleValueText } from '@shared/rules/rule-words'
import { computed, nextTick, shallowRef, useTemplateRef } from 'vue'
import { saveRule } from './saving'

const { name } = defineProps<{ name: RuleName }>()
const campaign = useCampaign()
const frame = useTemplateRef('frame')
/** Counts resets, each of which also drops any refusal. */
const resets = shallowRef(0)
const words = computed(() => RULE_WORDS[name])
const usual = computed(() => ruleValueText(name, defaultRules))
const isChanged = computed(() => ruleValueText(name, campaign.value.rules) !== usual.value)

/** The button goes once it has worked, so the keyboard's place passes to the field. */
async function reset(): Promise<void> {
  await saveRule(name, defaultRules[name])
  resets.value++
  await nextTick()
  frame.value?.querySelector('input')?.focus()
}
</script>

<template>
  <div ref="frame" :key="resets" class="rule">
    <div class="head row">
      <div class="grow">
        <p class="row wrap">
          <strong><UiExplained :text="words.label" /></strong>
          <span class="tag" :class="{ accent: words.source }"
            ><UiTerm :term="words.source ?? 'ours'" skipped
          /></span>
          <span v-if="isChanged" class="tag warning">
            changed{{ Array.isArray(defaultRules[name]) ? '' : ` from ${usual}` }}
          </span>
        </p>
        <p class="small muted"><UiExplained :text="words.hint" /></p>
      </div>
      <UiButton
        v-if="isChanged"
        :icon="RotateCcw"
        :label="`Reset “${words.label}”`"
        look="quiet"
        @click="reset"
      />
      <slot name="beside" />
    </div>
    <slot />
  </div>
</template>

<style scoped>
.rule {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  padding: var(--space-2) 0 var(--space-3);
  border-top: 1px solid var(--line);
}

.wrap {
  row-gap: 0;
}
</style>
