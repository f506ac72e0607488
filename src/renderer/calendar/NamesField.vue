<script setup lang="ts">
import type { FieldProps } from '@renderer/ui/UiField.vue'
import UiParsed from '@renderer/ui/UiParsed.vue'

const props = defineProps<FieldProps>()
const model = defineModel<string[] | undefined>()

const parse = (text: string): string[] => text.split(/[,;\t]/).flatMap((name) => name.trim() || [])
</script>

<template>
  <UiParsed v-model="model" v-bind="props" :parse :format="(names) => names.join(', ')" />
</template>
