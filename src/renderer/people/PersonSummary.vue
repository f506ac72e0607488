<script setup lang="ts">
import { Radar, ScrollText, Sparkles } from '@lucide/vue'
import AuraList from '@renderer/auras/AuraList.vue'
import { EVENT_FORMS } from '@renderer/events/event-forms'
import RecentEvents from '@renderer/events/RecentEvents.vue'
import { eventMenu } from '@renderer/events/event-menu'
import { itemFormFor, logOrAsk, startEvent } from '@renderer/events/logging'
import { makeWitnessCard } from '@renderer/handouts/actions'
import { useCampaign } from '@renderer/stores/campaign'
import { runCommand, titleOf } from '@renderer/stores/commands'
import { useScene, useViewStore } from '@renderer/stores/view'
import UiButton from '@renderer/ui/UiButton.vue'
import UiMenu from '@renderer/ui/UiMenu.vue'
import UiSection from '@renderer/ui/UiSection.vue'
import UiTerm from '@renderer/ui/UiTerm.vue'
import { NoteText } from '@renderer/ui/note-text'
import { formatMoment } from '@shared/calendar/time-text'
import type { Id } from '@shared/campaign/fields'
import { draftCasting, knownCastings, withCentre } from '@shared/entry/castings'
import { CONDITIONS } from '@shared/rules/conditions'
import { counted } from '@shared/words'
import { strongestFirst } from '@shared/world/aura'
import type { Presence } from '@shared/world/scene'
import { computed } from 'vue'
import ConditionChip from './ConditionChip.vue'
import { describeEnd, describePool } from './person-words'

const { presence } = defineProps<{ presence: Presence }>()
const campaign = useCampaign()
const view = useViewStore()
const scene = useScene()

const SPELLS_SHOWN = 8
const who = presence.person.id
const spells = computed(() => knownCastings(campaign.value, who).slice(0, SPELLS_SHOWN))
const carried = computed(() =>
  scene.value.auras.filter(({ carrier }) => carrier?.id === who).sort(strongestFirst),
)

/** Whom a spell is for this time is the GM's to say, if it was for someone else the last time. */
async function castAgain(what: string, target: Id | undefined): Promise<void> {
  const draft = draftCasting(campaign.value, who, what)
  if (target === undefined || target === who) await logOrAsk(draft)
  else startEvent(withCentre(campaign.value, { ...draft, target }, view.moment))
}
</script>

<template>
  <div class="row wrap">
    <template v-if="presence.person.type !== 'object' && !presence.death">
      <UiButton :icon="Sparkles" :title="titleOf('cast-log')" @click="runCommand('cast-log')"
        >Cast</UiButton
      >
      <UiButton
        v-if="campaign.rules.residue"
        :icon="Radar"
        :title="titleOf('scan-start')"
        @click="runCommand('scan-start')"
        >Detect Magic</UiButton
      >
    </template>
    <UiMenu :entries="eventMenu({ who })"><UiButton drops>Log</UiButton></UiMenu>
    <UiButton
      v-if="presence.person.type === 'object'"
      @click="view.select(itemFormFor(campaign, presence.person))"
      >Make it a magic item</UiButton
    >
  </div>
  <NoteText v-if="presence.person.note" :source="presence.person.note" />

  <UiSection v-if="spells.length > 0 && !presence.death" title="Cast again, in one click">
    <div class="row wrap">
      <UiButton
        v-for="{ what, target } in spells"
        :key="what"
        class="spell"
        @click="castAgain(what, target)"
      >
        <span class="truncate">{{ what }}</span>
      </UiButton>
    </div>
  </UiSection>

  <UiSection v-if="presence.conditions.length > 0" title="Conditions">
    <div v-for="(condition, index) in presence.conditions" :key="index" class="stack tight">
      <div class="row">
        <ConditionChip :reaction="condition.reaction" :hp="condition.hp" :heads="condition.heads" />
        <span class="grow" />
        <UiButton
          look="quiet"
          @click="view.select({ kind: 'event', id: condition.cause, at: condition.since })"
          >Why?</UiButton
        >
      </div>
      <p>{{ CONDITIONS[condition.reaction].meaning }}</p>
      <p class="small muted">{{ describeEnd(condition, campaign.calendar) }}</p>
      <div class="row wrap">
        <UiButton
          class="grow"
          :icon="ScrollText"
          title="A handout of what they felt"
          @click="makeWitnessCard({ id: condition.cause, at: condition.since }, who)"
          >Make their card</UiButton
        >
        <UiButton
          v-if="condition.endsAt === undefined"
          :title="EVENT_FORMS['buy down'].about"
          @click="startEvent({ kind: 'buy down', who })"
          >Buy down</UiButton
        >
      </div>
    </div>
  </UiSection>

  <UiSection v-if="presence.pool > 0" title="Pool">
    <div class="row">
      <strong class="grow">
        <UiTerm term="pool">{{ describePool(presence.pool) }}</UiTerm>
      </strong>
      <UiButton @click="startEvent({ kind: 'spend', who })">Spend</UiButton>
    </div>
    <ul class="list small muted">
      <li v-for="({ twinkles, lapsesAt }, index) in presence.gains" :key="index">
        {{ counted(twinkles, 'twinkle') }}, until {{ formatMoment(lapsesAt, campaign.calendar) }}
      </li>
    </ul>
  </UiSection>

  <UiSection v-if="carried.length > 0" title="Magic on them">
    <AuraList :auras="carried" />
  </UiSection>
  <RecentEvents :who />
</template>

<style scoped>
.spell {
  max-width: 100%;
}
</style>
