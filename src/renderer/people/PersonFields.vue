<script setup lang="ts">
import PlaceField from '@renderer/fields/PlaceField.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDisclosure from '@renderer/ui/UiDisclosure.vue'
import UiNumber from '@renderer/ui/UiNumber.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import UiText from '@renderer/ui/UiText.vue'
import UiTextArea from '@renderer/ui/UiTextArea.vue'
import { choicesOf } from '@renderer/ui/choice'
import { type Person, PERSON_TYPES, REACTIONS, TYPE_NAMES } from '@shared/campaign/person'

defineProps<{ isNew?: boolean }>()
const draft = defineModel<Partial<Person>>({ required: true })

const TYPES = PERSON_TYPES.map((type) => ({ value: type, label: TYPE_NAMES[type] }))
const USUAL_CROWD = 20

interface Binding<Key extends keyof Person> {
  name: Key
  modelValue: Person[Key] | undefined
  'onUpdate:modelValue': (value: Person[Key] | undefined) => void
}

function bind<Key extends keyof Person>(name: Key): Binding<Key> {
  const set = (value: unknown): void => {
    const next = { ...draft.value, [name]: value }
    if (name === 'type')
      next.headCount = value === 'crowd' ? (next.headCount ?? USUAL_CROWD) : undefined
    // Whoever has a caster level is nearly always a magician, and would else be marked by magic.
    if (name === 'casterLevel' && value && !draft.value.casterLevel) next.magician = true
    draft.value = next
  }
  return { name, modelValue: draft.value[name], 'onUpdate:modelValue': set }
}
</script>

<template>
  <UiText v-bind="bind('name')" label="Name" />
  <div class="columns">
    <UiSelect v-bind="bind('type')" label="Kind" :choices="TYPES" />
    <UiNumber v-if="draft.type === 'crowd'" v-bind="bind('headCount')" label="Head count" />
  </div>
  <template v-if="draft.type !== 'object'">
    <div class="columns">
      <UiNumber
        v-bind="bind('casterLevel')"
        label="Caster level"
        term="caster level"
        placeholder="None"
      />
      <UiNumber v-bind="bind('spellcraft')" label="Spellcraft" term="Spellcraft" placeholder="0" />
      <UiNumber v-bind="bind('mp')" label="MP" term="MP" placeholder="0" />
    </div>
    <p v-if="draft.casterLevel && !draft.mp" class="small muted">
      With no MP, they feel only strong magic close by.
    </p>
    <div>
      <UiCheck
        v-bind="bind('magician')"
        label="Trained magician"
        hint="Magic never gives them a condition."
      />
      <UiCheck
        v-if="!draft.magician"
        v-bind="bind('inured')"
        label="Inured to magic"
        hint="Used to it, so it leaves no mark on them."
      />
    </div>
  </template>
  <PlaceField v-bind="bind('start')" label="Starts at" none="On no map" :eager="isNew" />
  <slot />
  <UiDisclosure label="More" :open="!isNew">
    <div v-if="draft.type !== 'object'" class="columns">
      <UiNumber
        v-bind="bind('senseMagic')"
        label="Sense magic"
        term="sense magic"
        placeholder="As MP"
      />
      <UiSelect
        v-bind="bind('reaction')"
        label="Reaction"
        term="reaction"
        :none="draft.type === 'crowd' ? 'All four' : 'A d4 decides'"
        :choices="choicesOf(REACTIONS)"
      />
    </div>
    <UiText
      v-bind="bind('alias')"
      label="Players know them as"
      :placeholder="draft.name"
      hint="Handouts use this in place of the name."
    />
    <UiTextArea
      v-bind="bind('note')"
      label="Note"
      placeholder="For your eyes only. Markdown works."
    />
  </UiDisclosure>
</template>
