<script setup lang="ts">
import { UserPlus } from '@lucide/vue'
import { useCampaign } from '@renderer/stores/campaign'
import { commitCorrection } from '@renderer/stores/editing'
import UiButton from '@renderer/ui/UiButton.vue'
import UiMenu, { type MenuEntry } from '@renderer/ui/UiMenu.vue'
import type { EventOf } from '@shared/campaign/event'
import { byTypeThenName, type Person } from '@shared/campaign/person'
import { eventsIn, foldedWith, joinPartyMove } from '@shared/investigation/timeline/party-moves'
import { computed } from 'vue'

const { move } = defineProps<{ move: EventOf<'move'> }>()
const campaign = useCampaign()

function company(): Set<unknown> {
  return new Set(eventsIn(foldedWith(campaign.value, move.id) ?? move).map(({ who }) => who))
}

function takeAlong(person: Person): Promise<void> {
  return commitCorrection(
    (latest) => joinPartyMove(latest, move, person),
    () => `${person.name} goes too${company().has(person.id) ? '' : ', in a move of their own'}`,
  )
}

const others = computed((): MenuEntry[] => {
  const going = company()
  return campaign.value
    .all('people')
    .filter(({ id }) => !going.has(id))
    .sort(byTypeThenName)
    .map((person) => ({ label: person.name, group: person.type, run: () => takeAlong(person) }))
})
</script>

<template>
  <UiMenu v-if="others.length > 0" :entries="others">
    <UiButton :icon="UserPlus">Take someone along</UiButton>
  </UiMenu>
</template>
