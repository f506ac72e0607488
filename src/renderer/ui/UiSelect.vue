<script setup lang="ts" generic="Value">
import UiField, { type FieldProps } from './UiField.vue'
import type { Choice } from './choice'

defineOptions({ inheritAttrs: false })
const { choices, none, ...field } = defineProps<
  FieldProps & {
    choices: readonly Choice<Value>[]
    /** Offers `undefined`, under this name. */
    none?: string
  }
>()
const model = defineModel<Value | undefined>()
</script>

<template>
  <UiField v-slot="{ control }" v-bind="{ ...field }">
    <select
      class="control"
      v-bind="{ ...control, ...$attrs }"
      :value="choices.findIndex((choice) => choice.value === model)"
      @change="model = choices[Number(($event.target as HTMLSelectElement).value)]?.value"
    >
      <option :value="-1" :hidden="!none">{{ none ?? 'Choose…' }}</option>
      <option v-for="(choice, index) in choices" :key="index" :value="index">
        {{ choice.label }}
      </option>
    </select>
  </UiField>
</template>
