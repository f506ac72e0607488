<script setup lang="ts">
import { ScrollText, Skull } from '@lucide/vue'
import { makeWitnessCard } from '@renderer/handouts/actions'
import ConditionChip from '@renderer/people/ConditionChip.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { commitUndoably } from '@renderer/stores/editing'
import PersonToken from '@renderer/ui/PersonToken.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiForm from '@renderer/ui/UiForm.vue'
import UiNumber from '@renderer/ui/UiNumber.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import UiWorking from '@renderer/ui/UiWorking.vue'
import { choicesOf } from '@renderer/ui/choice'
import { useEditedCopy } from '@renderer/ui/edited-copy'
import type { Ruling } from '@shared/campaign/event'
import type { Moment } from '@shared/campaign/fields'
import { REACTIONS } from '@shared/campaign/person'
import { saveEvent } from '@shared/entry/logging'
import { signed } from '@shared/words'
import type { Display, Witness } from '@shared/world/witnessing'
import { witnessWorking } from '@shared/world/working'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'

const { witness, at, rule } = defineProps<{
  witness: Witness
  display: Display
  at: Moment
  rule: (ruling: Ruling) => Promise<void>
}>()
const campaign = useCampaign()
const isOpen = shallowRef(false)

const details = useTemplateRef('details')
watch(details, (opened) => opened?.$el.scrollIntoView({ block: 'nearest' }), { flush: 'post' })

const FEELS = [
  { value: true, label: 'Yes' },
  { value: false, label: 'No' },
]
const CONDITIONS = [...choicesOf(REACTIONS), { value: 'none' as const, label: 'None' }]

const { draft, save } = useEditedCopy<Ruling>(
  () => witness.ruling ?? { who: witness.person.id },
  rule,
)
const set = (fields: Partial<Ruling>): unknown => (draft.value = { ...draft.value, ...fields })

function kill(): Promise<void> {
  const { id: who, name } = witness.person
  return commitUndoably(`Logged: ${name} dies`, (latest) =>
    saveEvent(latest, { kind: 'death', id: latest.nextId(), at, who }),
  )
}

const verdict = computed(() => {
  const { feels, check, felt, hp } = witness
  if (!check) return feels ? 'Feels it' : hp > 0 ? 'Marked unawares' : 'Feels nothing'
  return `Rolls ${signed(check.skill + felt)}, gets ${check.total}: ${feels ? 'feels it' : 'misses it'}`
})
</script>

<template>
  <button class="item" :aria-expanded="isOpen" @click="isOpen = !isOpen">
    <PersonToken :person="witness.person" />
    <span class="grow lines">
      <span class="truncate">{{ witness.person.name }}</span>
      <span class="small muted">{{ verdict }}</span>
      <ConditionChip
        v-if="witness.after"
        :reaction="witness.after.reaction"
        :hp="Math.max(witness.hp, witness.before?.hp ?? 0)"
      />
    </span>
    <span v-if="witness.ruling" class="tag accent" title="You overrode the rules for them"
      >Ruled</span
    >
  </button>
  <UiForm v-if="isOpen" ref="details" class="details" :action="save" inline>
    <UiWorking :steps="witnessWorking(witness, display, campaign.rules)" />
    <div class="columns">
      <UiNumber
        v-if="witness.check"
        label="Their own roll"
        name="roll"
        :placeholder="witness.check.die"
        :model-value="draft.roll"
        @update:model-value="set({ roll: $event })"
      />
      <UiSelect
        label="Feels it"
        none="By the rules"
        :choices="FEELS"
        :model-value="draft.feels"
        @update:model-value="set({ feels: $event })"
      />
    </div>
    <div v-if="witness.person.type !== 'object'" class="columns">
      <UiSelect
        label="Condition"
        term="condition"
        none="By the rules"
        :choices="CONDITIONS"
        :model-value="draft.condition"
        @update:model-value="set({ condition: $event })"
      />
      <UiNumber
        v-if="witness.hp > 0"
        label="Severity (HP)"
        term="HP"
        name="hp"
        :placeholder="witness.hp"
        :model-value="draft.hp"
        @update:model-value="set({ hp: $event })"
      />
    </div>
    <div class="row wrap">
      <UiButton
        v-if="witness.feels || witness.hp > 0"
        :icon="ScrollText"
        @click="makeWitnessCard({ id: display.event.id, at }, witness.person.id)"
      >
        Make their card
      </UiButton>
      <UiButton v-if="witness.person.type !== 'object'" :icon="Skull" @click="kill"
        >It kills them</UiButton
      >
    </div>
  </UiForm>
</template>

<style scoped>
.lines {
  display: grid;
}

.details {
  margin: var(--space-1) 0 var(--space-2) 19px;
  padding-left: var(--space-3);
  border-left: 2px solid var(--line);
}
</style>
