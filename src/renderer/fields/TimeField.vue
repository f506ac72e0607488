<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import { useViewStore } from '@renderer/stores/view'
import { fromNow } from '@renderer/time/wording'
import type { FieldProps } from '@renderer/ui/UiField.vue'
import UiParsed from '@renderer/ui/UiParsed.vue'
import { asEnd, formatMoment, parseTime, timeExamples } from '@shared/calendar/time-text'
import type { Moment } from '@shared/campaign/fields'

const { showsDistance, isEnd, ...field } = defineProps<
  FieldProps & {
    /** Says how far it is from now even when nothing is being typed. */
    showsDistance?: boolean
    /** A date alone then means the end of that day. */
    isEnd?: boolean
  }
>()
const model = defineModel<Moment | undefined>()
const campaign = useCampaign()
const view = useViewStore()

// A bare clock time stays on the day in view, while "now" and "20m ago" go by the campaign's now.
function parse(text: string): Moment {
  const { calendar, now } = campaign.value
  const reference = /\b(now|ago)\b|^\s*in (?!the )/i.test(text) ? now : view.moment
  const moment = parseTime(text, calendar, reference)
  return isEnd ? asEnd(moment, text, calendar, reference) : moment
}

function echo(moment: Moment, isPlain: boolean): string | undefined {
  const distance = fromNow(moment, campaign.value)
  if (!isPlain) return `${formatMoment(moment, campaign.value.calendar)} · ${distance}`
  return showsDistance ? distance : field.hint
}
</script>

<template>
  <UiParsed
    v-model="model"
    :title="`A time ${timeExamples(campaign.calendar, campaign.now)}`"
    v-bind="field"
    :parse
    :echo
    :format="(moment: Moment) => formatMoment(moment, campaign.calendar)"
  />
</template>
