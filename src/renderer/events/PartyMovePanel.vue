<script setup lang="ts">
import { Ellipsis, Eye, Trash2, Users, X } from '@lucide/vue'
import { useCampaign } from '@renderer/stores/campaign'
import { keysOf, useCommand } from '@renderer/stores/commands'
import { commitCorrection, commitRemoval } from '@renderer/stores/editing'
import type { EventDraft } from '@renderer/stores/selection'
import { useViewStore } from '@renderer/stores/view'
import UiButton from '@renderer/ui/UiButton.vue'
import UiForm from '@renderer/ui/UiForm.vue'
import UiMenu, { type MenuEntry } from '@renderer/ui/UiMenu.vue'
import UiPanel from '@renderer/ui/UiPanel.vue'
import UiSection from '@renderer/ui/UiSection.vue'
import { useEditedCopy } from '@renderer/ui/edited-copy'
import { formatMoment } from '@shared/calendar/time-text'
import type { EventOf } from '@shared/campaign/event'
import type { Id } from '@shared/campaign/fields'
import { acceptEvent } from '@shared/entry/logging'
import {
  correctPartyMove,
  describePartyMove,
  foldedWith,
  isPartyMove,
  type PartyMove,
} from '@shared/investigation/timeline/party-moves'
import { computed, watchEffect } from 'vue'
import EventField from './EventField.vue'
import TakeAlong from './TakeAlong.vue'

const { id } = defineProps<{ id: Id }>()
const campaign = useCampaign()
const view = useViewStore()

/** Whichever of them are left, if some of their moves have been deleted since this was last shown. */
const folded = computed<ReturnType<typeof foldedWith>>((last) => {
  const ids = [id, ...(last && isPartyMove(last) ? last.company.map((one) => one.id) : [])]
  const left = ids.find((one) => campaign.value.get('events', one))
  return left === undefined ? undefined : foldedWith(campaign.value, left)
})
const move = computed<PartyMove | undefined>((last) =>
  folded.value && isPartyMove(folded.value) ? folded.value : last,
)
watchEffect(() => {
  if (folded.value && isPartyMove(folded.value)) return
  view.select(folded.value && { kind: 'event', id: folded.value.id })
})

const title = computed(() => (move.value ? describePartyMove(campaign.value, move.value) : ''))
const nameOf = (who: Id): string => campaign.value.get('people', who)?.name ?? 'Someone'

const { draft, save } = useEditedCopy<EventDraft>(
  () => move.value?.company[0] ?? { kind: 'move' },
  (edited) =>
    commitCorrection((latest) => {
      const first = acceptEvent(edited) as EventOf<'move'>
      return move.value && correctPartyMove(latest, move.value, first)
    }),
)

function remove(what: string, moves: readonly { id: Id }[] = []): Promise<void> {
  const ids = moves.map((one) => one.id)
  return commitRemoval(`Deleted: ${what}`, `Delete “${what}”`, 'events', ...ids)
}
const removeAll = (): Promise<void> => remove(title.value, move.value?.company)
useCommand('selection-delete', removeAll)

function lookAtIt(): void {
  if (!move.value) return
  view.lookAt(move.value.at)
  view.showPlace(move.value.place)
}

const ENTRIES: MenuEntry[] = [
  { label: 'Look at it', icon: Eye, run: lookAtIt },
  { label: 'Delete', icon: Trash2, keys: keysOf('selection-delete'), run: removeAll, group: 'end' },
]
</script>

<template>
  <UiPanel v-if="move" :title :subtitle="formatMoment(move.at, campaign.calendar)">
    <template #picture><Users class="muted" /></template>
    <template #actions>
      <UiMenu :entries="ENTRIES">
        <UiButton :icon="Ellipsis" label="More for this move" look="quiet" />
      </UiMenu>
    </template>
    <UiSection title="Who goes">
      <ul class="list">
        <li v-for="one in move.company" :key="one.id" class="row">
          <button
            class="item grow"
            title="Open this person’s move alone"
            @click="view.select({ kind: 'event', id: one.id })"
          >
            <span class="truncate">{{ nameOf(one.who) }}</span>
          </button>
          <UiButton
            look="quiet"
            :icon="X"
            :label="`Leave ${nameOf(one.who)} behind`"
            @click="remove(`${nameOf(one.who)}’s part in the move`, [one])"
          />
        </li>
      </ul>
      <TakeAlong :move />
    </UiSection>
    <UiForm :action="save" inline @done="view.select()">
      <EventField
        v-for="field in ['place', 'takes', 'at'] as const"
        :key="field"
        v-model="draft"
        :field
      />
    </UiForm>
  </UiPanel>
</template>
