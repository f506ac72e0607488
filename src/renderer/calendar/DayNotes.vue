<script setup lang="ts">
import { useViewStore } from '@renderer/stores/view'
import UiButton from '@renderer/ui/UiButton.vue'
import type { Calendar } from '@shared/calendar/calendar'
import { formatClock, formatDate } from '@shared/calendar/time-text'
import { dateIn, useCalendarDraft } from './draft'
import { type Day, titleOf } from './month-page'

const MOST_LISTED = 30

const { day, calendar } = defineProps<{ day: Day; calendar: Calendar; isToday: boolean }>()
const editor = useCalendarDraft()
const view = useViewStore()

function callToday(): void {
  Object.assign(editor.draft, { shows: 'dates', start: dateIn(calendar, day.at) })
}
</script>

<template>
  <div class="stack tight">
    <p>
      <strong>{{ formatDate(day.at, calendar) }}</strong>
      <span v-for="({ moon, name }, index) in day.moons" :key="index" class="muted">
        · {{ moon }}: {{ name.toLowerCase() }}
      </span>
    </p>
    <ul v-if="day.events.length > 0" class="list">
      <li v-for="note in day.events.slice(0, MOST_LISTED)" :key="note.event.id">
        <button
          type="button"
          class="item"
          @click="view.select({ kind: 'event', id: note.event.id, at: note.at })"
        >
          <span class="muted">{{ formatClock(note.at, calendar) }}</span>
          {{ titleOf(note) }}
        </button>
      </li>
      <li v-if="day.events.length > MOST_LISTED" class="muted">
        And {{ day.events.length - MOST_LISTED }} more.
      </li>
    </ul>
    <div class="row wrap">
      <UiButton
        :disabled="editor.isChanged"
        @click="view.select({ kind: 'new-event', draft: { kind: 'note', at: day.at } })"
      >
        Add a note
      </UiButton>
      <UiButton :disabled="editor.isChanged" @click="view.lookAt(day.at)"
        >Look at this day</UiButton
      >
      <UiButton
        :disabled="isToday || !!editor.fault"
        title="Changes the dates, and lets no time pass"
        @click="callToday"
      >
        Give today this date
      </UiButton>
    </div>
  </div>
</template>
