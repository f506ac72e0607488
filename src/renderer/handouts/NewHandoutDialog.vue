<script setup lang="ts">
import { useCampaign, useRows } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiForm from '@renderer/ui/UiForm.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import type { Choice } from '@renderer/ui/choice'
import { formatMoment } from '@shared/calendar/time-text'
import type { Scan } from '@shared/campaign/scan'
import { type Finder, foundBy, handedOut } from '@shared/handouts/from-scans'
import { counted } from '@shared/words'
import { computed, shallowReactive, shallowRef } from 'vue'
import { makeScanHandout } from './actions'

const open = defineModel<boolean>('open')
const campaign = useCampaign()
const rows = useRows('scans')

const told = handedOut(campaign.value)
/** Those still to be handed out come first, and the newest of them is ticked. */
const scans = computed(() =>
  rows.value.toSorted(
    (a, b) => Number(told.has(a.id)) - Number(told.has(b.id)) || b.at - a.at || b.id - a.id,
  ),
)
const chosen = shallowReactive(
  new Set(scans.value.slice(0, 1).flatMap(({ id }) => (told.has(id) ? [] : id))),
)
const finder = shallowRef<Finder>()

const finders = computed((): Choice<Finder>[] => [
  { value: 'party', label: 'All that the party has found' },
  ...[...new Map(rows.value.map((scan) => [scan.who, nameOf(scan)]))].map(([value, name]) => ({
    value,
    label: `All that ${name} has found`,
  })),
])

function nameOf({ who, scanner }: Scan): string {
  return campaign.value.get('people', who)?.name ?? scanner
}

function describe({ id, at, place, perception: { present, auras } }: Scan): string {
  const { calendar } = campaign.value
  const found = auras[0] ? counted(auras.length, 'aura') : present ? 'magic' : 'nothing'
  const map = campaign.value.get('maps', place.map)?.name
  const status = told.has(id) && 'already in a handout'
  return [formatMoment(at, calendar), map, `found ${found}`, status].filter(Boolean).join(' · ')
}

function chooseFinder(next: Finder | undefined): void {
  finder.value = next
  chosen.clear()
  if (next) for (const { id } of foundBy(campaign.value, next)) chosen.add(id)
}

function tick({ id }: Scan, isTicked: boolean | undefined): void {
  finder.value = undefined
  if (isTicked) chosen.add(id)
  else chosen.delete(id)
}

async function make(): Promise<void> {
  await makeScanHandout([...chosen].sort((a, b) => a - b))
  open.value = false
}
</script>

<template>
  <UiDialog v-model:open="open" title="New handout" :width="600">
    <UiForm :action="make">
      <UiSelect
        label="Made from"
        none="The scans ticked below"
        :choices="finders"
        :model-value="finder"
        @update:model-value="chooseFinder"
      />
      <div class="scans card stack" role="group" aria-label="Scans">
        <UiCheck
          v-for="scan in scans"
          :key="scan.id"
          :label="nameOf(scan)"
          :hint="describe(scan)"
          :model-value="chosen.has(scan.id)"
          @update:model-value="tick(scan, $event)"
        />
      </div>
      <template #buttons>
        <UiButton type="submit" look="primary">Make handout</UiButton>
        <span class="muted">{{ counted(chosen.size, 'scan') }}</span>
      </template>
    </UiForm>
  </UiDialog>
</template>

<style scoped>
.scans {
  max-height: 45vh;
  overflow: auto;
}
</style>
