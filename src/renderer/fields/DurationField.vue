<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import type { FieldProps } from '@renderer/ui/UiField.vue'
import UiParsed from '@renderer/ui/UiParsed.vue'
import { formatDuration, parseDuration } from '@shared/calendar/duration-text'

const props = defineProps<FieldProps>()
const model = defineModel<number | undefined>()
const campaign = useCampaign()
</script>

<template>
  <UiParsed
    v-model="model"
    title="Such as 45m, 1.5h, 2d 4h or 3 rounds"
    v-bind="props"
    :parse="(text) => parseDuration(text, campaign.calendar)"
    :format="(seconds: number) => formatDuration(seconds, campaign.calendar)"
  />
</template>
