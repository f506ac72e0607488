<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import AbsorbByRolls from '@renderer/auras/AbsorbByRolls.vue'
import { useCampaign } from '@renderer/stores/campaign'
import type { EventDraft, FormExtras } from '@renderer/stores/selection'
import { asUnfinished, useUnfinished } from '@renderer/stores/unfinished'
import { useViewStore } from '@renderer/stores/view'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiForm from '@renderer/ui/UiForm.vue'
import UiMenu from '@renderer/ui/UiMenu.vue'
import UiPanel from '@renderer/ui/UiPanel.vue'
import { useFirstFocus } from '@renderer/ui/focus'
import UiExplained from '@renderer/ui/UiExplained.vue'
import { formatDuration } from '@shared/calendar/duration-text'
import { formatMoment } from '@shared/calendar/time-text'
import { EVENT_NAMES } from '@shared/campaign/event-words'
import { lastCastingOn } from '@shared/entry/castings'
import { lateItem } from '@shared/entry/items'
import { layCaster, revealsMagician } from '@shared/entry/logging'
import { walkingTime } from '@shared/maps/journeys'
import { computed, shallowReactive, shallowRef, watch } from 'vue'
import EventFields from './EventFields.vue'
import EventPreview from './EventPreview.vue'
import { eventMenu } from './event-menu'
import { EVENT_FORMS } from './event-forms'
import { logEvent, primed } from './logging'

const props = defineProps<{
  draft: EventDraft
  extras?: FormExtras
  neededBy?: EventDraft
  resumes?: number
}>()
const campaign = useCampaign()
const view = useViewStore()

const draft = shallowRef(primed(campaign.value, props.draft))
const extras = shallowReactive<FormExtras>({
  makesMagician: revealsMagician(campaign.value, draft.value),
  goalName: 'Dim',
  goalDc: 30,
  ...props.extras,
})
const finish = useUnfinished(
  () => ({
    kind: 'new-event',
    draft: draft.value,
    extras: { ...extras },
    neededBy: props.neededBy,
  }),
  props.resumes,
)

const object = computed(() => campaign.value.get('people', extras.object))
const layman = computed(() => layCaster(campaign.value, draft.value))
watch(layman, () => (extras.makesMagician = revealsMagician(campaign.value, draft.value)))

/** Only offered: a move is mostly logged to say where someone was at that very time. */
const walk = computed(() => {
  const { kind, who, place, takes, at = view.moment } = draft.value
  const isUntimed = kind === 'move' && takes === undefined
  return isUntimed ? walkingTime(campaign.value, { who, place, at }) : undefined
})

/** A death is usually entered after the spell that caused it, and belongs in that second. */
const fatalSpell = computed(() => {
  const { kind, who, at } = draft.value
  const isUndated = kind === 'death' && who !== undefined && at === undefined
  return isUndated ? lastCastingOn(campaign.value, who, view.moment) : undefined
})

/** Until the item has been moved, a trial would only say that it is not there. */
const backdatesItem = computed(
  () => !!lateItem(campaign.value, { of: draft.value.of, at: draft.value.at ?? view.moment }),
)

async function log(): Promise<void> {
  const { neededBy } = props
  const logged = await logEvent(draft.value, extras)
  finish()
  if (neededBy && logged.kind === 'item') {
    const resumed = { ...neededBy, what: logged.what, of: logged.id }
    view.select(asUnfinished({ kind: 'new-event', draft: resumed }))
  }
}

useFirstFocus(() => {
  const fields = EVENT_FORMS[draft.value.kind].main.flat()
  const empty = fields.find((field) => field !== 'place' && draft.value[field] === undefined)
  return empty === 'of' ? 'form select' : `[data-field=${empty ?? 'at'}]`
})
</script>

<template>
  <UiPanel :title="EVENT_NAMES[draft.kind]">
    <template #picture><component :is="EVENT_FORMS[draft.kind].icon" class="muted" /></template>
    <template #actions>
      <UiMenu :entries="eventMenu({ who: draft.who, at: draft.at })">
        <UiButton :icon="ChevronDown" label="Log another kind of event" look="quiet" />
      </UiMenu>
    </template>
    <UiForm :action="log">
      <p v-if="EVENT_FORMS[draft.kind].about" class="small muted">
        <UiExplained :text="EVENT_FORMS[draft.kind].about ?? ''" />
      </p>
      <EventFields v-model="draft" />
      <UiButton v-if="walk" @click="draft = { ...draft, takes: walk }">
        On foot: {{ formatDuration(walk, campaign.calendar) }}
      </UiButton>
      <UiButton
        v-if="fatalSpell"
        :title="formatMoment(fatalSpell.at, campaign.calendar)"
        @click="draft = { ...draft, at: fatalSpell.at }"
      >
        <span class="truncate">When {{ fatalSpell.what }} struck</span>
      </UiButton>
      <UiCheck
        v-if="layman"
        v-model="extras.makesMagician"
        :label="`Make ${layman.name} a trained magician`"
        hint="Leave them untrained if it was a borrowed wand or scroll."
      />
      <UiCheck
        v-if="object"
        v-model="extras.replacesObject"
        :label="`In place of the object ${object.name}`"
      />
      <EventPreview v-if="!backdatesItem" :draft :makes-magician="!!extras.makesMagician" />
      <template #buttons>
        <UiButton type="submit" look="primary" class="grow">Log it</UiButton>
      </template>
    </UiForm>
    <AbsorbByRolls
      v-if="draft.kind === 'absorb'"
      v-model:goal-name="extras.goalName"
      v-model:goal-dc="extras.goalDc"
      v-model:dice="extras.dice"
      :draft
      @logged="finish"
    />
  </UiPanel>
</template>
