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

/** Nobody types so many decimals: it is a share of a whole, or in another unit. */
const WORKED_OUT = /^-?[1-9]\d*\.\d{7,}$/

function format(value: number): string {
  const exact = settle(value / per)
  return String(WORKED_OUT.test(String(exact)) ? Number(exact.toFixed(2)) : exact)
}
</script>

<template>
  <UiParsed v-model="model" v-bind="field" inputmode="decimal" :parse :format />
</template>
