<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import { computed, inject, shallowRef, useId, watchEffect } from 'vue'
import UiTerm from './UiTerm.vue'
import { answersFor, formKey } from './form'
import type { Term } from './glossary'

export interface FieldProps {
  label: string
  /** The `field` of the refusals that belong here. */
  name?: string
  hint?: string
  /** A rule term that the label explains on hover or focus. */
  term?: Term
  /** For a field whose column or row already names it. */
  hideLabel?: boolean
}

const { name, error, hint } = defineProps<FieldProps & { error?: string }>()

const id = useId()
const form = inject(formKey, undefined)

watchEffect((onCleanup) => {
  const registered = name
  if (!registered) return
  form?.fields.add(registered)
  onCleanup(() => form?.fields.delete(registered))
})

const message = computed(() => {
  const failure = form?.failure.value
  return error ?? (name && answersFor(name, failure?.field) ? failure?.message : undefined)
})

/** Someone who rests on a field may want its term explained; someone who types does not. */
const HESITATION_MS = 900
const isExplained = shallowRef(false)
const { start: explainSoon, stop } = useTimeoutFn(() => (isExplained.value = true), HESITATION_MS, {
  immediate: false,
})

function stopExplaining(): void {
  stop()
  isExplained.value = false
}

const control = computed(() => ({
  id,
  'aria-invalid': message.value !== undefined,
  'aria-describedby': (message.value ?? hint) ? `${id}-note` : undefined,
}))
</script>

<template>
  <div class="field" @focusin="explainSoon()" @focusout="stopExplaining" @input="stopExplaining">
    <div class="small muted" :class="{ 'visually-hidden': hideLabel }">
      <UiTerm v-if="term" v-model:open="isExplained" :term skipped>
        <label :for="id">{{ label }}</label>
      </UiTerm>
      <label v-else :for="id">{{ label }}</label>
    </div>
    <slot :control />
    <p v-if="message" :id="`${id}-note`" class="small error" role="alert">{{ message }}</p>
    <p v-else-if="hint" :id="`${id}-note`" class="small muted">{{ hint }}</p>
  </div>
</template>

<style scoped>
.field {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 3px;
  min-width: 0;
}
</style>
