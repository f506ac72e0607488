<script setup lang="ts">
import type { FieldProps } from '@renderer/ui/UiField.vue'
import UiParsed from '@renderer/ui/UiParsed.vue'
import { accept } from '@shared/refusal'
import type { z } from 'zod'

const { schema, ...field } = defineProps<FieldProps & { schema: z.ZodNumber }>()
const model = defineModel<number | undefined>()
const parse = (text: string): number => accept(schema, Number(text.replace('−', '-')))
</script>

<template>
  <UiParsed v-model="model" v-bind="field" inputmode="numeric" :parse :format="String" />
</template>
