<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import { useViewStore } from '@renderer/stores/view'
import type { FieldProps } from '@renderer/ui/UiField.vue'
import UiParsed from '@renderer/ui/UiParsed.vue'
import { formatMoment, parseTime, timeExamples } from '@shared/calendar/time-text'
import type { Moment } from '@shared/campaign/fields'

const props = defineProps<FieldProps>()
const model = defineModel<Moment | undefined>()
const campaign = useCampaign()
const view = useViewStore()

// A bare clock time stays on the day in view, while "now" and "20m ago" go by the campaign's now.
function parse(text: string): Moment {
  const { calendar, now } = campaign.value
  return parseTime(text, calendar, /now|ago|^\s*in /i.test(text) ? now : view.moment)
}
</script>

<template>
  <UiParsed
    v-model="model"
    :title="`A time ${timeExamples(campaign.calendar, campaign.now)}`"
    v-bind="props"
    :parse
    :format="(moment: Moment) => formatMoment(moment, campaign.calendar)"
  />
</template>
