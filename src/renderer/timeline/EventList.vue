<script setup lang="ts">
import { Repeat, TriangleAlert } from '@lucide/vue'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import { formatMoment } from '@shared/calendar/time-text'
import { clamp } from '@shared/numbers'
import { useVirtualizer } from '@tanstack/vue-virtual'
import { useElementSize } from '@vueuse/core'
import { computed, useId, useTemplateRef, watch } from 'vue'
import { iconOf, repeats, type Subject, rowTitleOf } from '@renderer/events/entries'
import { pressKey } from './keys'
import { useShown } from './shown'
import { useTimelineStore } from './store'

/** A browser cannot scroll through a million rows, so a very long list comes in parts. */
const PART = 50_000
const PAGE_ROWS = 10

const { subjects, position, selected } = defineProps<{
  subjects: readonly Subject[]
  position: number
  selected?: Subject
}>()
const emit = defineEmits<{ choose: [index: number]; step: [by: number] }>()
const campaign = useCampaign()
const { flags } = useShown()
const scroller = useTemplateRef('scroller')
const id = useId()
/** A list of flagged events has a line for each one's reason. */
const showsReasons = useTimelineStore().flaggedOnly
const rowHeight = showsReasons ? 80 : 44

const current = computed(() => clamp(position, 0, subjects.length - 1))
const start = computed(() => Math.floor(current.value / PART) * PART)
const count = computed(() => Math.min(PART, subjects.length - start.value))
const estimateSize = (): number => rowHeight
const getScrollElement = (): HTMLElement | null => scroller.value
const virtualizer = useVirtualizer(
  computed(() => ({ count: count.value, estimateSize, getScrollElement, overscan: 6 })),
)

const rows = computed(() =>
  virtualizer.value.getVirtualItems().flatMap((item) => {
    const index = start.value + item.index
    const subject = subjects[index]
    return subject ? { index, subject, top: item.start, flag: flags.value.get(subject.id) } : []
  }),
)
const activeId = computed(() =>
  rows.value.some(({ subject }) => subject.id === selected?.id)
    ? `${id}-${selected?.id}`
    : undefined,
)

function follow(): void {
  virtualizer.value.scrollToIndex(current.value - start.value, {
    align: selected ? 'auto' : 'center',
  })
}
watch([current, count, useElementSize(scroller).height], follow, { flush: 'post' })

const KEYS = {
  ArrowUp: () => emit('step', -1),
  ArrowDown: () => emit('step', 1),
  PageUp: () => emit('step', -PAGE_ROWS),
  PageDown: () => emit('step', PAGE_ROWS),
  Home: () => emit('choose', 0),
  End: () => emit('choose', subjects.length - 1),
}
</script>

<template>
  <div class="pane">
    <UiButton v-if="start > 0" look="quiet" @click="emit('choose', start - 1)">Earlier</UiButton>
    <div
      ref="scroller"
      class="scroller"
      role="listbox"
      tabindex="0"
      aria-label="Events and scans"
      aria-describedby="timeline-keys"
      :aria-activedescendant="activeId"
      @keydown="pressKey($event, KEYS)"
    >
      <div :style="{ height: `${count * rowHeight}px` }">
        <div
          v-for="{ index, subject, top, flag } in rows"
          :id="`${id}-${subject.id}`"
          :key="subject.id"
          class="item"
          :class="{ planned: subject.at > campaign.now, flagged: flag }"
          role="option"
          :aria-selected="subject.id === selected?.id"
          :aria-posinset="index + 1"
          :aria-setsize="subjects.length"
          :style="{ top: `${top}px`, height: `${rowHeight}px` }"
          :title="`${rowTitleOf(campaign, subject)}\n${flag?.message ?? ''}`.trim()"
          @click="emit('choose', index)"
        >
          <component :is="flag ? TriangleAlert : iconOf(subject)" class="icon" />
          <div class="grow">
            <p class="truncate">{{ rowTitleOf(campaign, subject) }}</p>
            <p class="truncate small muted">
              {{ formatMoment(subject.at, campaign.calendar) }}
              <span v-if="flag && !showsReasons" class="why">· {{ flag.message }}</span>
              <template v-else-if="subject.at > campaign.now">· planned</template>
            </p>
            <p v-if="showsReasons" class="reason why small">{{ flag?.message }}</p>
          </div>
          <Repeat v-if="repeats(subject)" class="muted" role="img" aria-label="Repeats" />
        </div>
      </div>
    </div>
    <UiButton
      v-if="start + count < subjects.length"
      look="quiet"
      @click="emit('choose', start + count)"
    >
      Later
    </UiButton>
  </div>
</template>

<style scoped>
.pane {
  display: flex;
  flex-direction: column;
  width: clamp(min(330px, 40cqw), 28cqw, 420px);
  border-left: 1px solid var(--line);
  background: var(--surface);
}

@container (max-width: 520px) {
  .pane {
    width: 100%;
    border-left: 0;
  }
}

.scroller {
  position: relative;
  flex: 1;
  overflow: hidden auto;
  outline-offset: -2px;
}

.item {
  position: absolute;
  padding-inline: var(--space-3);
  border-left: 2px solid transparent;
  border-radius: 0;
}

.item[aria-selected='true'] {
  background: var(--accent-soft);
}

.planned {
  border-left: 2px dashed var(--line-strong);
}

.icon {
  color: var(--muted);
}

.reason {
  max-height: 2.9em;
  overflow: hidden;
}

.flagged .icon,
.why {
  color: var(--warning);
}
</style>
