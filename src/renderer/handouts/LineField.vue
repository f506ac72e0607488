<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiTextArea from '@renderer/ui/UiTextArea.vue'
import { LONGEST_NOTE } from '@shared/campaign/fields'
import { computed } from 'vue'

const { text } = defineProps<{ label: string; text: string; dropped?: boolean }>()
const reworded = defineModel<string | undefined>()

const LETTERS_PER_ROW = 32
const MOST_ROWS = 8
const wording = computed({
  get: () => reworded.value ?? text,
  set: (typed = '') => (reworded.value = typed === text ? undefined : typed),
})
const rows = computed(() =>
  Math.min(MOST_ROWS, Math.ceil((wording.value || text).length / LETTERS_PER_ROW)),
)
</script>

<template>
  <div class="line">
    <div class="row">
      <div class="grow small muted">
        <slot>{{ label }}</slot>
      </div>
      <UiButton
        v-if="reworded !== undefined && !dropped"
        :icon="RotateCcw"
        :label="`${label}: restore the first wording`"
        look="quiet"
        @click="reworded = undefined"
      />
    </div>
    <p v-if="dropped" class="small muted truncate">{{ wording }}</p>
    <UiTextArea
      v-else
      v-model="wording"
      :label
      hide-label
      :rows
      :placeholder="text"
      :maxlength="LONGEST_NOTE"
      dir="auto"
    />
  </div>
</template>

<style scoped>
.row {
  min-height: var(--control);
}

/* Where this is known, it takes over from the guess at the rows. */
.line :deep(textarea) {
  max-height: 14lh;
  field-sizing: content;
}
</style>
