<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import type { EventDraft } from '@renderer/stores/selection'
import { useViewStore } from '@renderer/stores/view'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { TRIAL_ID } from '@shared/entry/logging'
import { figure, nameKey } from '@shared/words'
import { type Aura, carrierName, strongestFirst } from '@shared/world/aura'
import { touches } from '@shared/world/effects/pool'
import { worldOf } from '@shared/world/world'
import { computed, watch } from 'vue'

defineProps<{ label: string }>()
const draft = defineModel<EventDraft>({ required: true })
const campaign = useCampaign()
const view = useViewStore()

/** What the event could act on, just before it happens. */
const candidates = computed(() => {
  const { kind, who, at = view.moment, id = TRIAL_ID } = draft.value
  const { auras, state } = worldOf(campaign.value).upTo({ at, id })
  const absorber = state.body(who)
  const fits = ({ part, kind: partKind }: Aura): boolean =>
    kind === 'absorb'
      ? partKind !== 'active' && !!absorber && touches(state, absorber, part)
      : partKind === 'active' && (kind === 'end' || part.origin.event.kind === 'item')
  return auras.filter(fits).sort(strongestFirst)
})

const chosen = computed(() => {
  const { of, what = '', part, target } = draft.value
  return candidates.value.find(
    ({ part: { origin, residue, anchor } }) =>
      (of === undefined ? nameKey(origin.name) === nameKey(what) : origin.event.id === of) &&
      (part ?? residue) === residue &&
      (target ?? anchor) === anchor,
  )
})

function labelOf(aura: Aura): string {
  const carrier = carrierName(aura)
  const kind = aura.kind === 'active' ? '' : `, ${aura.kind}`
  return `${aura.part.origin.name}${kind}${carrier ? ` on ${carrier}` : ''} (${figure(aura.twinkles)})`
}

function choose(aura?: Aura): void {
  if (!aura) return
  const { origin, residue } = aura.part
  const narrowed = draft.value.kind === 'absorb' && { part: residue, target: aura.carrier?.id }
  draft.value = { ...draft.value, what: origin.name, of: origin.event.id, ...narrowed }
}

watch(candidates, ([first]) => draft.value.what === undefined && choose(first), { immediate: true })

const hint = computed(() => {
  if (candidates.value.length > 0) return undefined
  if (draft.value.kind !== 'absorb') return 'There is none at that time.'
  return 'An absorber must stand in the residue. Move them into it first.'
})
</script>

<template>
  <UiSelect
    :label
    :hint
    name="what"
    :none="chosen || !draft.what ? undefined : `${draft.what} (not there)`"
    :choices="candidates.map((aura) => ({ value: aura, label: labelOf(aura) }))"
    :model-value="chosen"
    @update:model-value="choose"
  />
</template>
