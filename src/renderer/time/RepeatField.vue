<script setup lang="ts">
import { RotateCcw, X } from '@lucide/vue'
import TimeField from '@renderer/fields/TimeField.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { announceChange } from '@renderer/ui/focus'
import UiButton from '@renderer/ui/UiButton.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { nextOccurrence, type Repeat, type RepeatRule, repeatSchema } from '@shared/calendar/repeat'
import { formatMoment } from '@shared/calendar/time-text'
import type { Moment } from '@shared/campaign/fields'
import { withSkipped } from '@shared/scheduler/occurrence-changes'
import { computed, nextTick, useTemplateRef } from 'vue'
import RepeatRuleFields from './RepeatRuleFields.vue'
import { REPEAT_KINDS, ruleFrom } from './repeat-rules'
import { fromNow } from './wording'

const NEXT_SHOWN = 3
const SKIPPED_SHOWN = 20

const { first, isNew } = defineProps<{ first: Moment; isNew?: boolean }>()
const emit = defineEmits<{ postponed: [first: Moment] }>()
const repeat = defineModel<Repeat | undefined>()
const campaign = useCampaign()
const root = useTemplateRef('root')

const kinds = computed(() => {
  const hasMoon = campaign.value.calendar.definition.moons.length > 0
  return REPEAT_KINDS.filter(({ value }) => value !== 'moon' || hasMoon)
})

/** The next few times and the skipped ones, in order. Nothing while the rule is half typed. */
const times = computed(() => {
  const sound = repeatSchema.safeParse(repeat.value).data
  if (!sound) return undefined
  const { now, calendar } = campaign.value
  const coming: Moment[] = []
  while (coming.length < NEXT_SHOWN) {
    const next = nextOccurrence(first, sound, (coming.at(-1) ?? now) + 1, calendar)
    if (next === undefined) break
    coming.push(next)
  }
  const skipped = sound.skip?.slice(-SKIPPED_SHOWN) ?? []
  const rows = [...coming, ...skipped].sort((a, b) => a - b)
  return rows.map((at) => ({ at, text: formatMoment(at, calendar), skipped: skipped.includes(at) }))
})

/** “Midnight” is the one just gone, which is seldom meant of a rite that is being planned. */
const laterStart = computed(() =>
  isNew && first < campaign.value.now ? times.value?.find(({ skipped }) => !skipped) : undefined,
)

function choose(kind?: RepeatRule['kind']): void {
  repeat.value = kind && { ...repeat.value, rule: ruleFrom(kind, first, campaign.value.calendar) }
  void nextTick(() => root.value?.scrollIntoView({ block: 'center' }))
}

/** A button fires no `change` of its own, and a form that saves as it goes waits for one. */
const announce = (): Promise<void> => nextTick(() => announceChange(root.value))

function skip(current: Repeat, at: Moment, skips: boolean): Promise<void> {
  repeat.value = withSkipped(current, at, skips)
  return announce()
}
</script>

<template>
  <div ref="root" class="stack">
    <UiSelect
      label="Repeats"
      name="repeat"
      none="Never"
      :choices="kinds"
      :model-value="repeat?.rule.kind"
      @update:model-value="choose"
    />
    <template v-if="repeat">
      <template v-if="laterStart">
        <UiNotice tone="warning"
          >It starts {{ fromNow(first, campaign) }}, so it changes the past.</UiNotice
        >
        <UiButton @click="emit('postponed', laterStart.at)"
          ><span class="truncate">Start on {{ laterStart.text }}</span></UiButton
        >
      </template>
      <RepeatRuleFields
        :model-value="repeat.rule"
        @update:model-value="repeat = { ...repeat, rule: $event }"
        @pressed="announce"
      />
      <TimeField
        label="Until"
        placeholder="For ever"
        is-end
        :model-value="repeat.until"
        @update:model-value="repeat = { ...repeat, until: $event }"
      />
      <p v-if="times?.length === 0" class="small muted">It does not happen again after now.</p>
      <div v-else-if="times">
        <p class="small muted">Next times</p>
        <ul class="list">
          <li v-for="{ at, text, skipped } in times" :key="at" class="row">
            <component :is="skipped ? 's' : 'span'" class="grow" :class="{ muted: skipped }">
              {{ text }}
            </component>
            <span v-if="skipped" class="tag">Skipped</span>
            <UiButton
              look="quiet"
              :icon="skipped ? RotateCcw : X"
              :label="`${skipped ? 'Restore' : 'Skip'} ${text}`"
              @click="skip(repeat, at, !skipped)"
            />
          </li>
        </ul>
      </div>
    </template>
  </div>
</template>
