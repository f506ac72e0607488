<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import AbsorbByRolls from '@renderer/auras/AbsorbByRolls.vue'
import { useCampaign } from '@renderer/stores/campaign'
import type { EventDraft } from '@renderer/stores/selection'
import { useViewStore } from '@renderer/stores/view'
import UiButton from '@renderer/ui/UiButton.vue'
import UiForm from '@renderer/ui/UiForm.vue'
import UiMenu from '@renderer/ui/UiMenu.vue'
import UiPanel from '@renderer/ui/UiPanel.vue'
import { useFirstFocus } from '@renderer/ui/focus'
import { EVENT_NAMES } from '@shared/campaign/event-words'
import { shallowRef, watch } from 'vue'
import EventFields from './EventFields.vue'
import EventPreview from './EventPreview.vue'
import { eventMenu } from './event-menu'
import { EVENT_FORMS } from './event-forms'
import { logEvent, primed } from './logging'

const props = defineProps<{ draft: EventDraft }>()
const campaign = useCampaign()
const view = useViewStore()

const draft = shallowRef(primed(campaign.value, props.draft))
watch(draft, (typed) => (view.unfinished = typed))

useFirstFocus(() => {
  const fields = EVENT_FORMS[draft.value.kind].main.flat()
  const empty = fields.find((field) => field !== 'place' && draft.value[field] === undefined)
  return empty && empty !== 'of' ? `[data-field=${empty}]` : 'form :is(input, select)'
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
    <UiForm :action="() => logEvent(draft)">
      <p v-if="EVENT_FORMS[draft.kind].about" class="small muted">
        {{ EVENT_FORMS[draft.kind].about }}
      </p>
      <EventFields v-model="draft" />
      <EventPreview :draft />
      <template #buttons>
        <UiButton type="submit" look="primary" class="grow">Log it</UiButton>
      </template>
    </UiForm>
    <AbsorbByRolls v-if="draft.kind === 'absorb'" :draft />
  </UiPanel>
</template>
