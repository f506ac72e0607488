<script setup lang="ts">
import { Gem, UserPlus } from '@lucide/vue'
import { useCampaign, useCampaignStore } from '@renderer/stores/campaign'
import { notifyUndoably } from '@renderer/stores/editing'
import { useAnnotations } from '@renderer/stores/map-link'
import { asUnfinished, useUnfinished } from '@renderer/stores/unfinished'
import { useViewStore } from '@renderer/stores/view'
import UiButton from '@renderer/ui/UiButton.vue'
import UiForm from '@renderer/ui/UiForm.vue'
import UiPanel from '@renderer/ui/UiPanel.vue'
import UiSegmented from '@renderer/ui/UiSegmented.vue'
import { useFirstFocus } from '@renderer/ui/focus'
import type { Place } from '@shared/campaign/fields'
import { hasShownMagic } from '@shared/campaign/occurrences'
import { type Person, TYPE_NAMES } from '@shared/campaign/person'
import { soundsMagical } from '@shared/entry/objects'
import { likeliestType, savePerson } from '@shared/entry/people'
import { placeOf } from '@shared/world/atlas'
import { worldOf } from '@shared/world/world'
import { computed, shallowRef } from 'vue'
import PersonFields from './PersonFields.vue'

const props = defineProps<{ draft: Partial<Person>; resumes?: number }>()
const store = useCampaignStore()
const campaign = useCampaign()
const view = useViewStore()

/** With the party if they are one of it and it is in sight, else in the middle of the map. */
function likeliestStart(type: Person['type']): Place | undefined {
  const { map, moment } = view
  const companion = worldOf(campaign.value)
    .at(moment)
    .people.findLast(({ person, spot }) => person.type === 'pc' && spot?.map === map?.id)
  if (type === 'pc' && companion?.spot) return placeOf(companion.spot)
  return map && { map: map.id, x: map.width / 2, y: map.height / 2 }
}

const firstType = props.draft.type ?? likeliestType(campaign.value)
const draft = shallowRef<Partial<Person>>({
  type: firstType,
  start: likeliestStart(firstType),
  ...props.draft,
})
const finish = useUnfinished(() => ({ kind: 'new-person', draft: draft.value }), props.resumes)

useFirstFocus(() => 'form input')
useAnnotations(() => {
  const spot = worldOf(campaign.value).atlas.locate(draft.value.start)
  return spot ? [{ kind: 'pin', spot, label: draft.value.name ?? 'Here' }] : []
})

const PRESENCE = [
  { value: false, label: 'There all along' },
  { value: true, label: 'Arrives now' },
]
const chosenArrival = shallowRef<boolean>()
/** Someone who was there all along is a witness of the past: bystanders are, but seldom the party. */
const arrives = computed(() => chosenArrival.value ?? draft.value.type === 'pc')
const hasPast = computed(() => hasShownMagic(campaign.value, view.moment))

/** Which of the two buttons sent the form. Enter presses the first. */
const wantsAnother = shallowRef(false)

function addAsItem(): void {
  const { name: what, start: place, note } = draft.value
  finish()
  view.select(asUnfinished({ kind: 'new-event', draft: { kind: 'item', what, place, note } }))
}

async function add(): Promise<void> {
  let id = 0
  const arrival = hasPast.value && arrives.value ? view.moment : undefined
  await store.commit((latest) => savePerson(latest, (id = latest.nextId()), draft.value, arrival))
  finish()
  const { name, type, start, headCount } = draft.value
  if (!wantsAnother.value) return view.select({ kind: 'person', id })
  notifyUndoably(`Added ${name}`)
  view.select({ kind: 'new-person', draft: { type, start, headCount } })
}
</script>

<template>
  <UiPanel :title="`New ${TYPE_NAMES[draft.type ?? firstType].toLowerCase()}`">
    <template #picture><UserPlus class="muted" /></template>
    <UiForm :action="add">
      <PersonFields v-model="draft" is-new>
        <div v-if="draft.type === 'object' || soundsMagical(draft)" class="stack tight">
          <UiButton :icon="Gem" @click="addAsItem">Add it as a magic item instead</UiButton>
          <p class="small muted">Only a magic item has an aura, and can be given or destroyed.</p>
        </div>
        <UiSegmented
          v-if="hasPast && draft.start"
          label="Since when"
          title="Someone who was there all along is caught by the magic already logged"
          :choices="PRESENCE"
          :model-value="arrives"
          @update:model-value="chosenArrival = $event"
        />
      </PersonFields>
      <template #buttons>
        <UiButton type="submit" look="primary" class="grow" @click="wantsAnother = false"
          >Add</UiButton
        >
        <UiButton type="submit" @click="wantsAnother = true">Add, then another</UiButton>
      </template>
    </UiForm>
  </UiPanel>
</template>
