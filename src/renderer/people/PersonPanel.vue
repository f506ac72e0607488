<script setup lang="ts">
import { Ellipsis, LocateFixed, Pencil, Trash2 } from '@lucide/vue'
import { EVENT_FORMS } from '@renderer/events/event-forms'
import { startEvent } from '@renderer/events/logging'
import { useCampaign } from '@renderer/stores/campaign'
import { keysOf, useCommand } from '@renderer/stores/commands'
import { commitRemoval } from '@renderer/stores/editing'
import { useScene, useViewStore } from '@renderer/stores/view'
import PersonToken from '@renderer/ui/PersonToken.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiMenu, { type MenuEntry } from '@renderer/ui/UiMenu.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import UiPanel from '@renderer/ui/UiPanel.vue'
import UiWorking from '@renderer/ui/UiWorking.vue'
import { formatMoment } from '@shared/calendar/time-text'
import type { Id } from '@shared/campaign/fields'
import { figure, signed } from '@shared/words'
import { computed, shallowRef, watchEffect } from 'vue'
import PersonEditor from './PersonEditor.vue'
import PersonSummary from './PersonSummary.vue'
import { describeType } from './person-words'

const { id } = defineProps<{ id: Id }>()
const campaign = useCampaign()
const view = useViewStore()
const scene = useScene()

const presence = computed(() => scene.value.presence(id))
watchEffect(() => presence.value ?? view.select())
const isEditing = shallowRef(false)

const facts = computed((): [string, string][] => {
  if (!presence.value) return []
  const { person, spot, journey } = presence.value
  const map = campaign.value.get('maps', spot?.map)?.name
  const skills = [
    person.casterLevel && `caster level ${person.casterLevel}`,
    `Spellcraft ${signed(person.spellcraft)}`,
    `aptitude\u00a0(MP)\u00a0${figure(person.mp)}`,
  ]
  const rows: [string, string | undefined][] = [
    ['Where', map && `${journey ? 'Travelling, in ' : ''}${map}`],
    ['Magic', person.type === 'object' ? undefined : skills.filter(Boolean).join(', ')],
    ['Known as', person.alias],
  ]
  return rows.filter((row): row is [string, string] => row[1] !== undefined)
})

function remove(): Promise<void> {
  const name = presence.value?.person.name
  return commitRemoval(`Deleted ${name}.`, `Delete ${name}`, 'people', id)
}
useCommand('selection-delete', remove)

const entries = computed((): MenuEntry[] => {
  const { spot, death } = presence.value ?? {}
  const turn = death ? 'revival' : 'death'
  return [
    {
      label: 'Show on the map',
      icon: LocateFixed,
      disabled: !spot,
      run: () => spot && view.showPlace(spot),
    },
    {
      label: death ? 'Returns to life…' : 'Dies…',
      icon: EVENT_FORMS[turn].icon,
      run: () => startEvent({ kind: turn, who: id }),
    },
    {
      label: 'Delete',
      icon: Trash2,
      keys: keysOf('selection-delete'),
      run: remove,
      group: 'delete',
    },
  ]
})
</script>

<template>
  <UiPanel v-if="presence" :title="presence.person.name" :subtitle="describeType(presence.person)">
    <template #picture
      ><PersonToken :person="presence.person" :size="32" :dead="!!presence.death"
    /></template>
    <template #actions>
      <UiButton
        :icon="Pencil"
        label="Edit"
        look="quiet"
        :pressed="isEditing"
        @click="isEditing = !isEditing"
      />
      <UiMenu :entries>
        <UiButton :icon="Ellipsis" label="More for this person" look="quiet" />
      </UiMenu>
    </template>
    <PersonEditor v-if="isEditing" :person="presence.person" @done="isEditing = false" />
    <template v-else>
      <button
        v-if="presence.death"
        class="item"
        title="Change or delete the death"
        @click="view.select({ kind: 'event', id: presence.death.cause })"
      >
        <component :is="EVENT_FORMS.death.icon" class="muted" />
        Dead since {{ formatMoment(presence.death.at, campaign.calendar) }}
      </button>
      <UiNotice v-if="!presence.spot">
        They are on no map at this time, so magic passes them by. Edit them to choose where they
        start.
      </UiNotice>
      <UiWorking :steps="facts" />
      <PersonSummary :presence />
    </template>
  </UiPanel>
</template>
