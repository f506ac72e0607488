<script setup lang="ts">
import { settle } from '@shared/numbers'
import { accept, Refusal } from '@shared/refusal'
import { watch } from 'vue'
import type { z } from 'zod'
import type { FieldProps } from './UiField.vue'
import UiParsed from './UiParsed.vue'

const {
  per = 1,
  schema,
  whole,
  ...field
} = defineProps<
  FieldProps & {
    /** How much of the stored value one typed unit is, as feet per metre are. */
    per?: number
    /** Checks it as it is typed, where no form will. */
    schema?: z.ZodNumber
    /** Lets “half” and “all” be typed. Such a share follows the whole as that changes. */
    whole?: number
  }
>()
const model = defineModel<number | undefined>()

const SHARES = new Map([
  ['half', 0.5],
  ['all', 1],
])
let share: number | undefined
/** What the share last came to. Any other value, as after an undo, is a plain number. */
let portion: number | undefined
watch(
  () => whole,
  () =>
    share && whole && portion && model.value === portion && (model.value = portion = share * whole),
)

function parse(text: string): number {
  share = SHARES.get(text.trim().toLowerCase())
  portion = share && whole && share * whole
  if (portion) return portion
  if (/^\s*[1-9]\d{0,2},\d{3}\s*$/.test(text)) {
    throw new Refusal('That comma could mean thousands or decimals. Leave it out, or use a point.')
  }
  const value = Number(text.replace('−', '-').replace(',', '.'))
  if (!Number.isFinite(value)) throw new Refusal('Enter a number.')
  return schema ? accept(schema, value * per) : value * per
}

/** A share of a whole has no end of decimals. */
const format = (value: number): string =>
  String((whole && Number(value.toFixed(2))) || settle(value / per))
</script>

<template>
  <UiParsed v-model="model" v-bind="field" inputmode="decimal" :parse :format />
</template>
