<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import { commitUndoably } from '@renderer/stores/editing'
import { useAnnotations } from '@renderer/stores/map-link'
import type { EventDraft } from '@renderer/stores/selection'
import { useViewStore } from '@renderer/stores/view'
import UiButton from '@renderer/ui/UiButton.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { formatMoment } from '@shared/calendar/time-text'
import { saveEvent, TRIAL_ID } from '@shared/entry/logging'
import { referencesFor } from '@shared/entry/references'
import { nameKey } from '@shared/words'
import type { Aura } from '@shared/world/aura'
import { computed, watch } from 'vue'
import { startEvent } from './logging'

defineProps<{ label: string }>()
const draft = defineModel<EventDraft>({ required: true })
const campaign = useCampaign()
const view = useViewStore()

const choices = computed(() => {
  const { kind, who, at = view.moment, id = TRIAL_ID } = draft.value
  return referencesFor(campaign.value, { kind, who, at, id })
})
const candidates = computed(() => choices.value.map(({ value }) => value))

const chosen = computed(() => {
  const { of, what = '', part, target } = draft.value
  return candidates.value.find(
    ({ part: { origin, residue, anchor } }) =>
      (of === undefined ? nameKey(origin.name) === nameKey(what) : origin.event.id === of) &&
      (part ?? residue) === residue &&
      (target ?? anchor) === anchor,
  )
})

useAnnotations(() => {
  const { spot, part } = chosen.value ?? {}
  return spot && part
    ? [{ kind: 'ring', centre: spot, radius: part.radius, label: part.origin.name }]
    : []
})

function choose(aura?: Aura): void {
  if (!aura) return
  const { origin, residue } = aura.part
  const narrowed = draft.value.kind === 'absorb' && { part: residue, target: aura.carrier?.id }
  draft.value = { ...draft.value, what: origin.name, of: origin.event.id, ...narrowed }
}

watch(candidates, ([first]) => draft.value.what === undefined && choose(first), { immediate: true })

/** An item is often entered at now, and only then given its part in the past. */
const lateItem = computed(() => {
  const { of, at = view.moment } = draft.value
  const item = campaign.value.get('events', of)
  return item?.kind === 'item' && item.at > at ? item : undefined
})

async function backdate(): Promise<void> {
  const item = lateItem.value
  if (!item) return
  const at = (draft.value.at ?? view.moment) - campaign.value.calendar.seconds.minute
  const message = `${item.what} is there from ${formatMoment(at, campaign.value.calendar)}`
  await commitUndoably(message, (latest) => saveEvent(latest, { ...item, at }))
}

const needsItem = computed(() => {
  const { kind, id } = draft.value
  return (kind === 'destroy' || kind === 'give') && !id && candidates.value.length === 0
})

const hint = computed(() => {
  if (lateItem.value) {
    return `It is there only from ${formatMoment(lateItem.value.at, campaign.value.calendar)}.`
  }
  if (candidates.value.length > 0) return undefined
  if (draft.value.kind !== 'absorb') return 'There is none at that time.'
  return 'An absorber must stand in the residue. Move them into it first.'
})
</script>

<template>
  <div class="stack tight">
    <UiSelect
      :label
      :hint
      name="what"
      :none="chosen || !draft.what ? undefined : `${draft.what} (not there)`"
      :choices
      :model-value="chosen"
      @update:model-value="choose"
    />
    <UiButton v-if="lateItem" @click="backdate">Have it there by then</UiButton>
    <UiButton
      v-else-if="needsItem"
      @click="startEvent({ kind: 'item', who: draft.who, at: draft.at })"
      >Add the item first</UiButton
    >
  </div>
</template>
