<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import { commitUndoably } from '@renderer/stores/editing'
import { useAnnotations } from '@renderer/stores/map-link'
import type { EventDraft } from '@renderer/stores/selection'
import { useUnfinishedStore } from '@renderer/stores/unfinished'
import { useViewStore } from '@renderer/stores/view'
import UiButton from '@renderer/ui/UiButton.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import type { Choice } from '@renderer/ui/choice'
import { formatMoment } from '@shared/calendar/time-text'
import { type Person, personNamed } from '@shared/campaign/person'
import { inTimeFor, lateItem } from '@shared/entry/items'
import { saveEvent, TRIAL_ID } from '@shared/entry/logging'
import { soundsMagical } from '@shared/entry/objects'
import { referencesFor } from '@shared/entry/references'
import { counted, nameKey } from '@shared/words'
import type { Aura } from '@shared/world/aura'
import { computed, watch } from 'vue'
import { itemFormFor } from './logging'

defineProps<{ label: string }>()
const draft = defineModel<EventDraft>({ required: true })
const campaign = useCampaign()
const view = useViewStore()
const unfinished = useUnfinishedStore()

const at = computed(() => draft.value.at ?? view.moment)
const choices = computed(() => {
  const { kind, who, id = TRIAL_ID } = draft.value
  return referencesFor(campaign.value, { kind, who, at: at.value, id })
})
const candidates = computed(() => choices.value.map(({ value }) => value))

const takesNewItem = computed(
  () => ['destroy', 'give'].includes(draft.value.kind) && !draft.value.id,
)

/** A wand is often entered as an object, and it is here that its magic is missed. */
const objects = computed(() => {
  const bearers = new Set(candidates.value.map(({ carrier }) => carrier?.id))
  const people = takesNewItem.value ? campaign.value.all('people') : []
  return people.filter(({ id, type }) => type === 'object' && !bearers.has(id))
})
const offered = computed((): Choice<Aura | Person>[] => [
  ...choices.value,
  ...objects.value.map((value) => ({ value, label: `${value.name} (an object)` })),
])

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

function choose(choice?: Aura | Person): void {
  if (!choice) return
  if (!('part' in choice)) {
    draft.value = { ...draft.value, what: choice.name, of: undefined }
    return
  }
  const { origin, residue } = choice.part
  const narrowed = draft.value.kind === 'absorb' && { part: residue, target: choice.carrier?.id }
  draft.value = { ...draft.value, what: origin.name, of: origin.event.id, ...narrowed }
}

watch(
  candidates,
  ([first]) => draft.value.what === undefined && choose(first ?? objects.value.find(soundsMagical)),
  { immediate: true },
)

const late = computed(() => lateItem(campaign.value, { of: draft.value.of, at: at.value }))

async function backdate(): Promise<void> {
  if (!late.value) return
  const item = inTimeFor(campaign.value, late.value, at.value)
  const message = `${item.what} is there from ${formatMoment(item.at, campaign.value.calendar)}`
  await commitUndoably(message, (latest) => saveEvent(latest, item))
}

const needsItem = computed(() => takesNewItem.value && !chosen.value && !late.value)

const object = computed(() =>
  needsItem.value ? personNamed(objects.value, draft.value.what ?? '') : undefined,
)

function addItem(): void {
  const { who, what } = draft.value
  const form = object.value
    ? itemFormFor(campaign.value, object.value, draft.value.at)
    : ({ kind: 'new-event', draft: { kind: 'item', at: draft.value.at, what, who } } as const)
  // This form goes along with the item's, so it need not wait under the inspector too.
  if (unfinished.openId !== undefined) unfinished.discard(unfinished.openId)
  view.select({ ...form, neededBy: draft.value })
}

const hint = computed(() => {
  const { kind, id } = draft.value
  if (late.value) {
    const since = `It is there only from ${formatMoment(late.value.at, campaign.value.calendar)}.`
    return id ? since : `${since} Logging this moves that back to a minute before.`
  }
  if (kind === 'absorb' && chosen.value) {
    return `It holds ${counted(chosen.value.twinkles, 'twinkle')} at that time.`
  }
  const holder = chosen.value?.carrier
  if (kind === 'give' && holder && holder.id === draft.value.who)
    return `${holder.name} has it already.`
  if (object.value) return 'That object holds no magic yet.'
  if (candidates.value.length > 0) return undefined
  if (objects.value.length > 0) return 'No item has magic at that time. You can choose an object.'
  if (kind !== 'absorb') return 'There is none at that time.'
  if (draft.value.who === undefined) return 'Choose the absorber first.'
  return 'An absorber must stand in the residue. Move them into it first.'
})
</script>

<template>
  <div class="stack tight">
    <UiSelect
      :label
      :hint
      name="what"
      :none="chosen || object || !draft.what ? undefined : `${draft.what} (not there)`"
      :choices="offered"
      :model-value="chosen ?? object"
      @update:model-value="choose"
    />
    <UiButton v-if="late && draft.id" @click="backdate">Have it there by then</UiButton>
    <UiButton v-else-if="needsItem" @click="addItem">Add the item first</UiButton>
  </div>
</template>
