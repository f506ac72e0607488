<script setup lang="ts">
import UiDisclosure from '@renderer/ui/UiDisclosure.vue'
import UiSegmented from '@renderer/ui/UiSegmented.vue'
import UiText from '@renderer/ui/UiText.vue'
import UiTextArea from '@renderer/ui/UiTextArea.vue'
import type { Choice } from '@renderer/ui/choice'
import { LONGEST_NOTE } from '@shared/campaign/fields'
import { type Finding, type Handout, LONGEST_HEADING, type Look } from '@shared/handouts/handout'
import { computed } from 'vue'
import FindingLines from './FindingLines.vue'
import LineField from './LineField.vue'
import PictureField from './PictureField.vue'

defineProps<{ lost: string[] }>()
const handout = defineModel<Handout>({ required: true })

const LOOKS: Choice<Look>[] = [
  { value: 'parchment', label: 'Parchment' },
  { value: 'grey', label: 'Ink-saving grey' },
]

const firstNumbers = computed(() => {
  let next = 1
  return handout.value.findings.map(({ entries }) => {
    const first = next
    next += entries.filter((entry) => !entry.dropped).length
    return first
  })
})

function edit(edits: Partial<Handout>): void {
  handout.value = { ...handout.value, ...edits }
}

function linesOf(finding: Finding, index: number): InstanceType<typeof FindingLines>['$props'] {
  return {
    firstNumber: firstNumbers.value[index] as number,
    modelValue: finding,
    'onUpdate:modelValue': (edited) =>
      edit({ findings: handout.value.findings.with(index, edited) }),
  }
}

function editCard(edits: Partial<Handout['card']>): void {
  edit({ card: handout.value.card && { ...handout.value.card, ...edits } })
}
</script>

<template>
  <UiSegmented
    label="Look"
    :choices="LOOKS"
    :model-value="handout.look"
    @update:model-value="edit({ look: $event })"
  />
  <PictureField v-if="!handout.card" v-model="handout" :lost />
  <UiText
    label="Title"
    :maxlength="LONGEST_HEADING"
    :model-value="handout.title || undefined"
    @update:model-value="edit({ title: $event ?? '' })"
  />
  <UiText
    label="Date"
    :maxlength="LONGEST_HEADING"
    :model-value="handout.date || undefined"
    @update:model-value="edit({ date: $event ?? '' })"
  />
  <template v-if="handout.card">
    <LineField
      label="What they felt"
      :text="handout.card.account.text"
      :model-value="handout.card.account.reworded"
      @update:model-value="editCard({ account: { ...handout.card.account, reworded: $event } })"
    />
    <LineField
      v-for="(line, index) in handout.card.conditions"
      :key="index"
      :label="line.name"
      :text="line.text"
      :model-value="line.reworded"
      @update:model-value="
        editCard({ conditions: handout.card.conditions.with(index, { ...line, reworded: $event }) })
      "
    />
  </template>
  <template v-for="(finding, index) in handout.findings" :key="index">
    <UiDisclosure v-if="handout.findings[1]" :label="`${finding.date} · ${finding.scanner}`">
      <FindingLines v-bind="linesOf(finding, index)" />
    </UiDisclosure>
    <FindingLines v-else v-bind="linesOf(finding, index)" />
  </template>
  <UiTextArea
    label="Note to the players"
    dir="auto"
    :maxlength="LONGEST_NOTE"
    :model-value="handout.note"
    @update:model-value="edit({ note: $event })"
  />
</template>
