<script setup lang="ts">
import { Download, RotateCcw, Upload } from '@lucide/vue'
import { useCampaign } from '@renderer/stores/campaign'
import { runCommand } from '@renderer/stores/commands'
import { commitUndoably } from '@renderer/stores/editing'
import UiButton from '@renderer/ui/UiButton.vue'
import { download } from '@renderer/ui/download'
import UiTerm from '@renderer/ui/UiTerm.vue'
import { BANDS, defaultRules } from '@shared/rules/house-rules'
import { REACHES } from '@shared/rules/reach'
import { RULE_GROUPS, RULE_NAMES, RULE_WORDS, rulesThatDiffer } from '@shared/rules/rule-words'
import { writeRulesFile } from '@shared/rules/rules-file'
import { counted } from '@shared/words'
import { computed, shallowRef } from 'vue'
import DcTableRule from './DcTableRule.vue'
import LadderRule from './LadderRule.vue'
import SingleRule from './SingleRule.vue'

const campaign = useCampaign()
const changed = computed(() => rulesThatDiffer(campaign.value.rules, defaultRules))
/** Counts resets, each of which also drops whatever was typed and refused. */
const resets = shallowRef(0)

async function resetAll(): Promise<void> {
  await commitUndoably('The house rules are back to their defaults.', () => ({
    label: 'Reset the house rules',
    patch: { set: { rules: defaultRules } },
  }))
  resets.value++
}

function exportRules(): void {
  const { settings, rules } = campaign.value
  download(`${settings.name} house rules`, 'json', writeRulesFile(rules))
}
</script>

<template>
  <div class="page">
    <div class="row wrap">
      <p class="intro grow muted">
        Each rule comes from one of two rule texts, <UiTerm term="Hökaland" /> and
        <UiTerm term="Borigon" />, or from the <UiTerm term="SRD" />, or else is
        <UiTerm term="ours" />. A change applies at once to the whole campaign, its past included;
        recorded scans keep what they found.
      </p>
      <span v-if="changed.length > 0" class="tag warning">
        {{ counted(changed.length, 'rule') }} changed
      </span>
      <UiButton :icon="RotateCcw" :disabled="changed.length === 0" @click="resetAll">
        Reset all
      </UiButton>
      <UiButton :icon="Upload" @click="runCommand('file-import')">Import…</UiButton>
      <UiButton :icon="Download" @click="exportRules">Export…</UiButton>
    </div>
    <section v-for="group in RULE_GROUPS" :key="`${group} ${resets}`" class="card">
      <h2>{{ group }}</h2>
      <div class="rules">
        <template
          v-for="name in RULE_NAMES.filter((one) => RULE_WORDS[one].group === group)"
          :key="name"
        >
          <DcTableRule v-if="name === 'dcTable'" class="wide" />
          <LadderRule
            v-else-if="name === 'bandStarts'"
            class="wide"
            :name
            :steps="BANDS.slice(1)"
          />
          <LadderRule v-else-if="name === 'distanceCosts'" class="wide" :name :steps="REACHES" />
          <SingleRule v-else :name />
        </template>
      </div>
    </section>
  </div>
</template>

<style scoped>
.page {
  position: relative;
  padding-inline: max(var(--space-5), 50% - 660px);
}

.intro {
  min-width: min(320px, 100%);
  padding-right: var(--space-5);
  line-height: 1.7;
}

.card {
  padding: var(--space-3) var(--space-4) 0;
}

h2 {
  margin-bottom: var(--space-2);
}

.rules {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(440px, 100%), 1fr));
  column-gap: 40px;
}

.wide {
  grid-column: 1 / -1;
}
</style>
