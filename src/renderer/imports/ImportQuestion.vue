<script setup lang="ts">
import UiButton from '@renderer/ui/UiButton.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import { SHEET_KINDS, SHEET_NOUNS } from '@shared/sheets/columns'
import type { Question, SheetOptions } from '@shared/sheets/options'
import { capitalised } from '@shared/words'
import { computed } from 'vue'

const { question } = defineProps<{ question: Question; message: string }>()
const options = defineModel<SheetOptions>({ required: true })

const asked = computed((): { prompt: string; answers: [string, SheetOptions][] } => {
  if (question.asks === 'column') {
    const { kind, column, headers } = question
    return {
      prompt: `Which column holds the ${column}?`,
      answers: headers.map((header) => [
        header,
        { kind, columns: { ...options.value.columns, [column]: header } },
      ]),
    }
  }
  if (question.asks === 'kind') {
    return {
      prompt: 'What is it?',
      answers: SHEET_KINDS.map((kind) => [capitalised(SHEET_NOUNS[kind]), { kind }]),
    }
  }
  return {
    prompt: 'How does this sheet write one and a half?',
    answers: [
      ['1.5', { decimal: 'point' }],
      ['1,5', { decimal: 'comma' }],
    ],
  }
})
</script>

<template>
  <UiNotice>{{ message }}</UiNotice>
  <h3>{{ asked.prompt }}</h3>
  <div class="row wrap" role="group" :aria-label="asked.prompt">
    <UiButton
      v-for="([label, answer], index) in asked.answers"
      :key="index"
      @click="options = { ...options, ...answer }"
    >
      {{ label }}
    </UiButton>
  </div>
</template>
