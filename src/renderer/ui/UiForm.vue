<script setup lang="ts">
import { logProblem } from '@renderer/bridge'
import { messageOf, Refusal } from '@shared/refusal'
import { computed, nextTick, provide, shallowReactive, shallowRef, useTemplateRef } from 'vue'
import UiButton from './UiButton.vue'
import UiNotice from './UiNotice.vue'
import { answersFor, type FormContext, formKey } from './form'

const { action, inline, onDone } = defineProps<{
  /** What it throws is shown beside the field that it names, and what was typed stays. */
  action: () => unknown
  /** Saves as each field is left, with no button. */
  inline?: boolean
  /** Gives an inline form a Done button, which calls this once all that was typed is saved. */
  onDone?: () => void
}>()

const element = useTemplateRef('form')
const failure = shallowRef<FormContext['failure']['value']>()
const fields = shallowReactive(new Set<string>())
provide(formKey, { failure, fields })

const unplaced = computed(() => {
  const isPlaced = [...fields].some((name) => answersFor(name, failure.value?.field))
  return isPlaced ? undefined : failure.value?.message
})

let isBusy = false

async function submit(): Promise<void> {
  // A second Enter while the first is being written must not log the event twice.
  if (!element.value?.checkValidity() || (isBusy && !inline)) return
  isBusy = true
  try {
    await action()
    failure.value = undefined
  } catch (error) {
    if (!(error instanceof Refusal)) logProblem(error)
    failure.value = { message: messageOf(error), field: (error as Refusal).field }
    await nextTick()
    if (!inline) element.value?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus()
  } finally {
    isBusy = false
  }
}

async function finish(): Promise<void> {
  await submit()
  const isSaved = element.value?.checkValidity() && !failure.value
  if (isSaved) onDone?.()
  else element.value?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus()
}

defineExpose({ submit })
</script>

<template>
  <form
    ref="form"
    class="stack"
    novalidate
    @submit.prevent="submit"
    @input="failure = undefined"
    @change="inline && submit()"
  >
    <slot />
    <UiNotice v-if="unplaced" tone="error">{{ unplaced }}</UiNotice>
    <div v-if="$slots.buttons" class="form-buttons row wrap"><slot name="buttons" /></div>
    <div v-else-if="onDone" class="form-buttons row">
      <span class="grow small muted">Saved as you leave each field.</span>
      <UiButton look="primary" @click="finish">Done</UiButton>
    </div>
  </form>
</template>
