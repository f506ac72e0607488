<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import UiForm from '@renderer/ui/UiForm.vue'
import UiNumber from '@renderer/ui/UiNumber.vue'
import { houseRulesSchema } from '@shared/rules/house-rules'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import DcChart from './DcChart.vue'
import RuleFrame from './RuleFrame.vue'
import { saveRule } from './saving'

interface TypedRow {
  key: number
  twinkles?: number
  dc?: number
}

const campaign = useCampaign()
const form = useTemplateRef('form')
const list = useTemplateRef('list')
const rows = ref<TypedRow[]>([])
let lastKey = 0

/** Rows may be typed in any order, and one counts once it has both figures. */
const complete = computed(() =>
  rows.value
    .filter(({ twinkles, dc }) => twinkles !== undefined && dc !== undefined)
    .sort((a, b) => Number(a.twinkles) - Number(b.twinkles)),
)
const table = computed(() => complete.value.map(({ twinkles, dc }) => ({ twinkles, dc })))
const isHalfTyped = computed(() =>
  rows.value.some(({ twinkles, dc }) => (twinkles === undefined) !== (dc === undefined)),
)
const charted = computed(() => {
  const { rules } = campaign.value
  return houseRulesSchema.safeParse({ ...rules, dcTable: table.value }).data ?? rules
})

watch(
  () => JSON.stringify(campaign.value.rules.dcTable),
  (saved) => {
    if (saved === JSON.stringify(table.value)) return
    rows.value = campaign.value.rules.dcTable.map((row) => ({ ...row, key: ++lastKey }))
  },
  { immediate: true },
)

function fieldOf(row: TypedRow, column: 'twinkles' | 'dc'): string {
  return `dcTable.${complete.value.indexOf(row)}.${column}`
}

async function add(): Promise<void> {
  rows.value.push({ key: ++lastKey })
  await nextTick()
  list.value?.querySelector<HTMLElement>('.line:last-child input')?.focus()
}

async function remove(row: TypedRow): Promise<void> {
  rows.value = rows.value.filter((other) => other !== row)
  await nextTick()
  list.value?.querySelector('input')?.focus()
  await form.value?.submit()
}
</script>

<template>
  <RuleFrame name="dcTable">
    <div class="both">
      <UiForm ref="form" inline :action="() => isHalfTyped || saveRule('dcTable', table)">
        <div ref="list" class="stack tight">
          <div class="line small muted" aria-hidden="true">
            <span>Twinkles</span><span>DC</span>
          </div>
          <div v-for="(row, index) in rows" :key="row.key" class="line">
            <UiNumber
              v-model="row.twinkles"
              :label="`Twinkles in row ${index + 1}`"
              :name="fieldOf(row, 'twinkles')"
              hide-label
            />
            <UiNumber
              v-model="row.dc"
              :label="`DC in row ${index + 1}`"
              :name="fieldOf(row, 'dc')"
              hide-label
            />
            <UiButton
              :icon="X"
              :label="`Remove row ${index + 1}`"
              look="quiet"
              :disabled="rows.length <= 2"
              @click="remove(row)"
            />
          </div>
        </div>
        <div class="row">
          <UiButton :icon="Plus" @click="add">Add a row</UiButton>
          <span v-if="isHalfTyped" class="small muted">Fill in both figures to save.</span>
        </div>
      </UiForm>
      <DcChart class="grow" :rules="charted" />
    </div>
  </RuleFrame>
</template>

<style scoped>
.both {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: var(--space-3) var(--space-5);
}

form {
  width: 320px;
}

.line {
  display: grid;
  grid-template-columns: 1fr 1fr var(--control);
  align-items: start;
  gap: var(--space-2);
}

.grow {
  min-width: min(320px, 100%);
}
</style>
