<script setup lang="ts">
import { Bell, CalendarCheck, Droplet, HeartPulse, SearchX, TimerOff, Waves, X } from '@lucide/vue'
import { useCampaign, useCampaignStore } from '@renderer/stores/campaign'
import { undo } from '@renderer/stores/editing'
import UiButton from '@renderer/ui/UiButton.vue'
import { formatMoment } from '@shared/calendar/time-text'
import { sum } from '@shared/numbers'
import { sizeOf, type Topic, TOPICS } from '@shared/scheduler/announcement'
import type { Passage } from '@shared/scheduler/passage'
import { figure } from '@shared/words'
import { type Component, computed } from 'vue'
import AnnouncementRow from './AnnouncementRow.vue'
import { goTo } from './moving'
import { useSchedulerStore } from './scheduler'

const MOST_SHOWN = 6
const ICONS: Record<Topic, Component> = {
  clue: SearchX,
  reminder: Bell,
  feeling: Waves,
  condition: HeartPulse,
  expiry: TimerOff,
  lapse: Droplet,
  event: CalendarCheck,
}

const store = useCampaignStore()
const campaign = useCampaign()
const scheduler = useSchedulerStore()
const latest = computed(() => scheduler.unread.at(-1))

/** The newest move comes first. In each, the topics take turns, so that none crowds out another. */
const rows = computed(() =>
  scheduler.unread
    .toReversed()
    .flatMap(({ topics }) =>
      TOPICS.flatMap((topic) => topics[topic].items.map((item, turn) => ({ topic, item, turn })))
        .sort((a, b) => a.turn - b.turn)
        .slice(0, MOST_SHOWN)
        .sort((a, b) => TOPICS.indexOf(a.topic) - TOPICS.indexOf(b.topic)),
    )
    .slice(0, MOST_SHOWN),
)
const more = computed(() => {
  const listings = scheduler.unread.flatMap(({ topics }) => Object.values(topics))
  return sum(listings.map(sizeOf)) - rows.value.length
})

/** Once other changes lie on top of the move, only the time is taken back. */
const isLastStep = computed(
  () => store.history.undo === scheduler.movedBy && campaign.value.now === latest.value?.to,
)

function takeBack({ from }: Passage): Promise<void> {
  return isLastStep.value ? undo() : goTo(() => from)
}

function showAll(): void {
  scheduler.recapSince = scheduler.unread[0]?.from
  scheduler.unread = []
}
</script>

<template>
  <section v-if="latest" aria-label="As time passed" @keydown.esc.stop="scheduler.unread = []">
    <header class="row">
      <h2 class="grow">As time passed</h2>
      <UiButton v-if="more > 0" look="quiet" @click="showAll">{{ figure(more) }} more…</UiButton>
      <UiButton
        :title="`Back to ${formatMoment(latest.from, campaign.calendar)}`"
        @click="takeBack(latest)"
      >
        {{ isLastStep ? 'Undo' : 'Rewind' }}
      </UiButton>
      <UiButton :icon="X" label="Dismiss" look="quiet" @click="scheduler.unread = []" />
    </header>
    <ul class="list">
      <li v-for="({ topic, item }, index) in rows" :key="index" :class="topic">
        <AnnouncementRow
          :item="topic === 'clue' ? { ...item, text: `Clue lost: ${item.text}` } : item"
        >
          <component :is="ICONS[topic]" />
        </AnnouncementRow>
      </li>
    </ul>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-direction: column;
  min-height: 0;
}

header {
  gap: var(--space-1);
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
  background: var(--raised);
}

h2 {
  font-size: inherit;
}

.list {
  padding: var(--space-1) var(--space-2);
  overflow: auto;
}

.item {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  row-gap: 0;
  padding-block: 2px;
}

.item :deep(.when) {
  grid-column: 2;
  max-width: none;
  text-align: left;
}

.clue {
  color: var(--warning);
}

.reminder svg {
  color: var(--accent);
}
</style>
