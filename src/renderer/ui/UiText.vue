<script setup lang="ts">
import type { FieldProps } from './UiField.vue'
import UiParsed from './UiParsed.vue'

const props = defineProps<FieldProps>()
const model = defineModel<string | undefined>()
</script>

<template>
  <UiParsed v-model="model" v-bind="props" :parse="(text) => text.trim()" :format="String" />
</template>
