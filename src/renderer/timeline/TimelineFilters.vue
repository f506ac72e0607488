<script setup lang="ts">
import { List, TriangleAlert, X } from '@lucide/vue'
import PersonField from '@renderer/fields/PersonField.vue'
import { useRows } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import type { Choice } from '@renderer/ui/choice'
import { EVENT_NAMES } from '@shared/campaign/event-words'
import type { Filter } from '@shared/investigation/timeline/filter'
import { counted, figure } from '@shared/words'
import { watchDebounced } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import { useShown } from './shown'
import { useTimelineStore } from './store'

const TYPING_PAUSE = 120
const KINDS = Object.entries({ ...EVENT_NAMES, scan: 'Detect Magic scan' }).map(
  ([value, label]) => ({ value, label }) as Choice<NonNullable<Filter['kind']>>,
)

defineProps<{ count: number }>()
const timeline = useTimelineStore()
const { flags } = useShown()
const maps = useRows('maps')
const text = shallowRef(timeline.filter.text ?? '')

const places = computed(() => maps.value.map(({ id, name }) => ({ value: id, label: name })))
const isFiltered = computed(
  () => timeline.flaggedOnly || Object.values(timeline.filter).some(Boolean),
)

function narrow(change: Filter): void {
  timeline.filter = { ...timeline.filter, ...change }
}

function clear(): void {
  text.value = ''
  timeline.filter = {}
  timeline.flaggedOnly = false
}

watchDebounced(text, () => narrow({ text: text.value }), { debounce: TYPING_PAUSE })
</script>

<template>
  <div class="filters row wrap" role="search" aria-label="Filter the timeline">
    <input
      v-model="text"
      type="search"
      class="control"
      aria-label="Words to look for"
      placeholder="Search events and notes"
    />
    <PersonField
      :model-value="timeline.filter.person"
      label="Person"
      hide-label
      none="Anyone"
      @update:model-value="narrow({ person: $event })"
    />
    <UiSelect
      :model-value="timeline.filter.map"
      label="Place"
      hide-label
      none="Anywhere"
      :choices="places"
      @update:model-value="narrow({ map: $event })"
    />
    <UiSelect
      :model-value="timeline.filter.kind"
      label="Kind"
      hide-label
      none="Any kind"
      :choices="KINDS"
      @update:model-value="narrow({ kind: $event })"
    />
    <UiButton
      v-if="flags.size > 0 || timeline.flaggedOnly"
      class="flagged"
      :icon="TriangleAlert"
      :pressed="timeline.flaggedOnly"
      title="Show only the events that could not happen as entered"
      @click="timeline.flaggedOnly = !timeline.flaggedOnly"
    >
      {{ figure(flags.size) }} flagged
    </UiButton>
    <UiButton v-if="isFiltered" :icon="X" label="Clear the filters" look="quiet" @click="clear" />
    <span class="count small muted" role="status">{{ counted(count, 'entry', 'entries') }}</span>
    <UiButton
      :icon="List"
      label="Show the list"
      look="quiet"
      :pressed="timeline.showsList"
      @click="timeline.showsList = !timeline.showsList"
    />
  </div>
</template>

<style scoped>
.filters {
  padding: var(--space-2) var(--space-3) var(--space-2) var(--space-5);
  border-bottom: 1px solid var(--line);
}

input {
  flex: 2 1 130px;
  width: auto;
  max-width: 260px;
}

.filters > :deep(.field) {
  flex: 1 1 90px;
  max-width: 170px;
}

.flagged :deep(svg) {
  color: var(--warning);
}

.count {
  margin-left: auto;
}

/* A second row would leave no room for the events. These return when the inspector closes. */
@container (max-width: 420px) {
  .filters > :deep(.field),
  .count {
    display: none;
  }
}
</style>
