<script setup lang="ts" generic="Value">
import { messageOf } from '@shared/refusal'
import { computed, shallowRef, useTemplateRef, watch, watchPostEffect } from 'vue'
import UiField, { type FieldProps } from './UiField.vue'

defineOptions({ inheritAttrs: false })

const { parse, format, echo, required, ...field } = defineProps<
  FieldProps & {
    /** Throws a refusal for text that it cannot read. An empty field is `undefined`. */
    parse: (text: string) => Value
    format: (value: Value) => string
    /** Says under the field what the text was taken to mean. `isPlain` once it is as `format` has it. */
    echo?: (value: Value, isPlain: boolean) => string | undefined
    required?: boolean
  }
>()
const model = defineModel<Value | undefined>()

const input = useTemplateRef('input')
const text = shallowRef('')
const fault = shallowRef<string>()
/** Half-typed text is often unreadable, so a fault shows only once the GM has moved on. */
const showsFault = shallowRef(false)
let typedAs: string | undefined

const show = (value: Value | undefined): string => (value === undefined ? '' : format(value))

watch(
  () => show(model.value),
  (shown) => {
    if (shown === typedAs) return
    text.value = shown
    fault.value = typedAs = undefined
  },
  { immediate: true },
)
watchPostEffect(() => input.value?.setCustomValidity(fault.value ?? ''))

const note = computed(() =>
  echo && model.value !== undefined && !fault.value
    ? echo(model.value, text.value === show(model.value))
    : field.hint,
)

function read(typed: string): void {
  text.value = typed
  showsFault.value = false
  try {
    const isEmpty = typed.trim() === ''
    fault.value = isEmpty && required ? 'Fill this in.' : undefined
    if (fault.value) return
    const value = isEmpty ? undefined : parse(typed)
    typedAs = show(value)
    model.value = value
  } catch (error) {
    fault.value = messageOf(error)
  }
}

function leave(): void {
  showsFault.value = true
  if (!fault.value) text.value = show(model.value)
}
</script>

<template>
  <UiField
    v-slot="{ control }"
    v-bind="{ ...field }"
    :hint="note"
    :error="showsFault ? fault : undefined"
  >
    <input
      ref="input"
      class="control"
      autocomplete="off"
      v-bind="{ ...control, ...$attrs }"
      :value="text"
      @input="read(($event.target as HTMLInputElement).value)"
      @invalid="showsFault = true"
      @blur="leave"
    />
  </UiField>
</template>
