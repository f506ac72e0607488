<script setup lang="ts">
import { Upload } from '@lucide/vue'
import { runCommand } from '@renderer/stores/commands'
import { commitUndoably } from '@renderer/stores/editing'
import UiButton from '@renderer/ui/UiButton.vue'
import UiMenu from '@renderer/ui/UiMenu.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import { formKey } from '@renderer/ui/form'
import { changeCalendar } from '@shared/calendar/change'
import { CALENDAR_PRESETS } from '@shared/calendar/presets'
import { nextTick, provide, shallowReactive, toRef, useTemplateRef } from 'vue'
import CalendarForm from './CalendarForm.vue'
import DateChanges from './DateChanges.vue'
import MonthView from './MonthView.vue'
import { useCalendarDraft } from './draft'

const editor = useCalendarDraft()
const form = useTemplateRef('form')
// Unlike a UiForm's, these fields are checked as they are typed, because the month view follows them.
provide(formKey, { failure: toRef(editor, 'fault'), fields: shallowReactive(new Set<string>()) })

const presets = CALENDAR_PRESETS.map(({ definition, about }) => ({
  label: definition.name,
  about,
  run: () => editor.load(definition),
}))

async function apply(): Promise<void> {
  if (!form.value?.checkValidity() || editor.fault) {
    await nextTick()
    form.value?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus()
  } else if (editor.isChanged) {
    await commitUndoably('The calendar is changed.', (campaign) =>
      changeCalendar(campaign, editor.calendar.definition),
    )
  }
}
</script>

<template>
  <div class="frame">
    <div class="panes">
      <form id="calendar-form" ref="form" class="pane stack" novalidate @submit.prevent="apply">
        <div class="row wrap">
          <UiMenu :entries="presets">
            <UiButton drops>Start from a preset</UiButton>
          </UiMenu>
          <UiButton :icon="Upload" @click="runCommand('file-import')">Import…</UiButton>
          <span class="small muted"
            >Reads Fantasy-Calendar, Simple Calendar, Calendarium and donjon</span
          >
        </div>
        <CalendarForm />
      </form>
      <div class="pane stack">
        <section v-if="editor.isChanged" class="pending card stack" aria-label="Before you apply">
          <UiNotice v-if="editor.fault" tone="warning">{{ editor.fault.message }}</UiNotice>
          <DateChanges v-else :calendar="editor.calendar" />
          <div class="row wrap">
            <UiButton type="submit" form="calendar-form" look="primary">Apply</UiButton>
            <UiButton @click="editor.discard">Discard</UiButton>
            <span class="small muted">The time between events stays the same.</span>
          </div>
        </section>
        <MonthView />
      </div>
    </div>
  </div>
</template>

<style scoped>
.frame {
  height: 100%;
  container-type: inline-size;
  /* Only some versions of Chromium imply this, and the presets' menu is placed by it. */
  contain: layout;
}

.panes {
  display: grid;
  grid-template-columns: min(52%, 720px) minmax(0, 1fr);
  height: 100%;
}

.pane {
  position: relative;
  padding: var(--space-4) var(--space-3) var(--space-4) var(--space-5);
  overflow: auto;
}

.pane + .pane {
  padding-inline: var(--space-1) var(--space-5);
}

.pending {
  border-color: var(--accent);
}

@container (max-width: 820px) {
  .panes {
    position: relative;
    display: block;
    overflow: auto;
  }

  .pane,
  .pane + .pane {
    padding: var(--space-3);
    overflow: visible;
  }
}
</style>
