<script setup lang="ts">
import UiField, { type FieldProps } from './UiField.vue'

defineOptions({ inheritAttrs: false })
const props = defineProps<FieldProps>()
const model = defineModel<string | undefined>()
</script>

<template>
  <UiField v-slot="{ control }" v-bind="props">
    <textarea
      class="control"
      rows="3"
      v-bind="{ ...control, ...$attrs }"
      :value="model"
      @input="model = ($event.target as HTMLTextAreaElement).value || undefined"
    />
  </UiField>
</template>

<style scoped>
textarea {
  resize: vertical;
}
</style>
