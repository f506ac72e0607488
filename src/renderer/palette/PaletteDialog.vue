<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import MovePreview from '@renderer/time/MovePreview.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import { afterClosing } from '@renderer/ui/focus'
import { reportError } from '@renderer/ui/toasts'
import { computed, shallowRef, useId, watch } from 'vue'
import { type PaletteEntry, paletteEntries } from './palette-entries'

const open = defineModel<boolean>('open')
const campaign = useCampaign()
const id = useId()

const text = shallowRef('')
const current = shallowRef(0)
const entries = computed(() => paletteEntries(campaign.value, text.value))
const advancesTo = computed(() => entries.value[current.value]?.advancesTo)
watch(text, () => (current.value = entries.value[0]?.isGuess ? -1 : 0))

function step(by: number): void {
  const count = entries.value.length
  current.value = (Math.max(current.value + by, -1) + count) % count || 0
  document.getElementById(`${id}-${current.value}`)?.scrollIntoView({ block: 'nearest' })
}

function choose(entry: PaletteEntry | undefined): void {
  if (!entry) return
  open.value = false
  afterClosing(entry.run).catch(reportError)
}
</script>

<template>
  <UiDialog v-model:open="open" title="Log, find or do anything" :width="620">
    <input
      v-model="text"
      class="control line"
      role="combobox"
      aria-label="A casting, a search or a command"
      placeholder="Who casts what, a name to find, or a command"
      :aria-expanded="entries.length > 0"
      :aria-controls="id"
      :aria-activedescendant="entries[current] ? `${id}-${current}` : undefined"
      @keydown.down.prevent="step(1)"
      @keydown.up.prevent="step(-1)"
      @keydown.enter.prevent="choose(entries[current])"
    />
    <ul v-show="entries.length > 0" :id class="list results" role="listbox" aria-label="Results">
      <li
        v-for="(entry, index) in entries"
        :id="`${id}-${index}`"
        :key="index"
        class="item"
        role="option"
        :aria-selected="index === current"
        @click="choose(entry)"
      >
        <component :is="entry.icon" class="muted" />
        <span v-if="entry.isStacked" class="grow stacked">
          {{ entry.title }} <span class="small muted">{{ entry.detail }}</span>
        </span>
        <template v-else>
          <span class="grow truncate">{{ entry.title }}</span>
          <span v-if="entry.detail" class="small muted truncate detail">{{ entry.detail }}</span>
        </template>
        <kbd v-if="entry.keys">{{ entry.keys }}</kbd>
      </li>
    </ul>
    <MovePreview v-if="advancesTo !== undefined" :to="advancesTo" />
    <p v-if="entries.length === 0" class="muted">Nothing fits that.</p>
    <p class="small muted">
      To log a casting, type the caster and the spell, as in <code>mira sleep</code>. You can add
      <code>on Bram</code>, levels such as <code>5x9</code>, and a time such as
      <code>20m ago</code>, <code>last night</code> or <code>every night at 11</code>. Try
      <code>bram dies</code> and <code>mira detects</code> too.
    </p>
  </UiDialog>
</template>

<style scoped>
.line {
  flex: none;
  padding: var(--space-2) var(--space-3);
  font-size: var(--text-large);
}

.results {
  overflow: auto;
}

.item {
  flex: none;
}

.item[aria-selected='true'] {
  background: var(--accent-soft);
}

.stacked {
  display: grid;
  overflow-wrap: anywhere;
}

.detail {
  max-width: 50%;
}
</style>
