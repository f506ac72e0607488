<script setup lang="ts">
import DurationField from '@renderer/fields/DurationField.vue'
import PersonField from '@renderer/fields/PersonField.vue'
import PlaceField from '@renderer/fields/PlaceField.vue'
import TimeField from '@renderer/fields/TimeField.vue'
import { useCampaign } from '@renderer/stores/campaign'
import type { EventDraft } from '@renderer/stores/selection'
import { useViewStore } from '@renderer/stores/view'
import RepeatField from '@renderer/time/RepeatField.vue'
import UiNumber from '@renderer/ui/UiNumber.vue'
import UiParsed from '@renderer/ui/UiParsed.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import UiText from '@renderer/ui/UiText.vue'
import UiTextArea from '@renderer/ui/UiTextArea.vue'
import { choicesOf } from '@renderer/ui/choice'
import { formatDuration, parseDuration } from '@shared/calendar/duration-text'
import { formatMoment } from '@shared/calendar/time-text'
import type { Id, Moment } from '@shared/campaign/fields'
import { FEET_PER_UNIT, shortUnit } from '@shared/campaign/map'
import { REACTIONS } from '@shared/campaign/person'
import { TRIAL_ID } from '@shared/entry/logging'
import { amountAvailable } from '@shared/entry/references'
import { spellEffect } from '@shared/rules/reach'
import { formatItemSpells, parseItemSpells, withLevels } from '@shared/spells/item-spells'
import { SCHOOLS } from '@shared/spells/spell'
import { figure } from '@shared/words'
import { type Component, computed } from 'vue'
import ReferenceField from './ReferenceField.vue'
import SpellField from './SpellField.vue'
import { EVENT_FORMS, type FieldName } from './event-forms'

const { field } = defineProps<{ field: FieldName }>()
const draft = defineModel<EventDraft>({ required: true })
const campaign = useCampaign()
const view = useViewStore()

type Control = [component: unknown, props: Record<string, unknown>]

let clickedTarget: Id | undefined

/** A click on someone casts it on them. A target that was chosen from the list stays. */
function aimAt(person: Id | undefined): void {
  const { who, target } = draft.value
  if (target !== undefined && target !== clickedTarget) return
  clickedTarget = person === who ? undefined : person
  draft.value = { ...draft.value, target: clickedTarget }
}

function startAt(at: Moment): void {
  draft.value = { ...draft.value, at }
}

function controlFor(name: Exclude<FieldName, 'of'>): Control {
  const { kind, id, who, school, spellLevel, duration, target, at = view.moment } = draft.value
  const { calendar, rules, now } = campaign.value
  const { none, main, needsLife, available } = EVENT_FORMS[kind]
  const unit = shortUnit(view.map?.unit)
  const per = FEET_PER_UNIT[unit]
  const isSpell = kind === 'cast' || kind === 'enchantment'
  switch (name) {
    case 'who':
      return [PersonField, { label: 'Who', none: none?.who, aliveAt: needsLife ? at : undefined }]
    case 'target': {
      const hint = duration && !target ? 'With none, it stays where it was cast.' : undefined
      return [PersonField, { label: 'Target', term: 'target', none: 'None', hint }]
    }
    case 'what':
      return isSpell ? [SpellField, { label: 'Spell', caster: who }] : [UiText, { label: 'Name' }]
    case 'place':
      return [
        PlaceField,
        {
          label: 'Where',
          none: who === undefined && kind !== 'note' ? undefined : none?.place,
          eager: !id && main.flat().includes(name),
          onPicked: kind === 'cast' ? aimAt : undefined,
        },
      ]
    case 'at': {
      const placeholder = view.moment === now ? 'Now' : formatMoment(view.moment, calendar)
      return [
        TimeField,
        { label: 'When', placeholder, showsDistance: true, required: id !== undefined },
      ]
    }
    case 'spellLevel':
      return [UiNumber, { label: 'Spell level', term: 'spell level' }]
    case 'casterLevel':
      return [UiNumber, { label: 'Caster level', term: 'caster level' }]
    case 'school': {
      const choices = choicesOf([...new Set([...SCHOOLS, ...(school ? [school] : [])])])
      return [UiSelect, { label: 'School', none: 'None', choices }]
    }
    case 'radius': {
      const usual = kind === 'enchantment' ? rules.carriedRadius : rules.cloudRadius
      return [
        UiNumber,
        { label: `Aura’s radius (${unit})`, term: 'radius', per, placeholder: figure(usual / per) },
      ]
    }
    case 'area':
      return [UiNumber, { label: `Spell’s area (${unit})`, term: 'area', per, placeholder: '0' }]
    case 'effect': {
      const usual = spellLevel === undefined ? undefined : spellEffect(spellLevel, rules)
      return [UiNumber, { label: 'Effect on witnesses', term: 'effect', placeholder: usual }]
    }
    case 'duration':
      return [
        UiParsed,
        {
          label: 'Lasts',
          title: 'Such as 9 rounds, 45m, 2h or permanent',
          placeholder: kind === 'cast' ? 'An instant' : 'For ever',
          parse: (text: string) =>
            /^\s*perm/i.test(text) ? 'permanent' : parseDuration(text, calendar),
          format: (value: number | string) =>
            typeof value === 'string' ? value : formatDuration(value, calendar),
        },
      ]
    case 'takes':
      return [DurationField, { label: 'The journey takes', placeholder: 'No time' }]
    case 'spells':
      return [
        UiParsed,
        {
          label: 'Its spells',
          placeholder: 'Fireball + 1x5',
          hint: 'Each by name, or as spell level x caster level',
          parse: (text: string) => parseItemSpells(withLevels(campaign.value, text)),
          format: formatItemSpells,
        },
      ]
    case 'amount': {
      const props = { label: 'Twinkles', term: kind === 'buy down' ? 'HP' : 'twinkles' }
      if (kind === 'creature') return [UiNumber, props]
      const whole = amountAvailable(campaign.value, { id: TRIAL_ID, ...draft.value, at })
      const hint = whole === undefined ? undefined : available?.(whole)
      return [UiNumber, { ...props, placeholder: 'A number, half or all', whole, hint }]
    }
    case 'reaction':
      return [
        UiSelect,
        { label: 'Condition', term: 'reaction', none: 'Their own', choices: choicesOf(REACTIONS) },
      ]
    case 'note':
      return [UiTextArea, { label: 'Note', placeholder: 'For your eyes only. Markdown works.' }]
    case 'repeat':
      return [RepeatField, { first: at, isNew: !id, onPostponed: startAt }]
  }
}

const label = computed(() => EVENT_FORMS[draft.value.kind].labels?.[field])
const control = computed(() => (field === 'of' ? undefined : controlFor(field)))

function set(value: unknown): void {
  const clears =
    EVENT_FORMS[draft.value.kind].bearerOrPlace && (field === 'who' || field === 'place')
  draft.value = {
    ...draft.value,
    ...(clears && { who: undefined, place: undefined }),
    [field]: value,
  }
}
</script>

<template>
  <component
    :is="control[0] as Component"
    v-if="control"
    v-bind="{ name: field, ...control[1], ...(label && { label }) }"
    :data-field="field"
    :model-value="draft[field]"
    @update:model-value="set"
  />
  <ReferenceField v-else v-model="draft" :label="label ?? 'What'" />
</template>
