<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import UiNotice from '@renderer/ui/UiNotice.vue'
import { formatMoment } from '@shared/calendar/time-text'
import type { Moment } from '@shared/campaign/fields'
import { useStakes } from './stakes'
import { fromNow, lossWarning } from './wording'

const { to } = defineProps<{ to: Moment }>()
const campaign = useCampaign()
const stakes = useStakes(() => to)
</script>

<template>
  <div class="stack" aria-live="polite">
    <p>
      To <strong>{{ formatMoment(to, campaign.calendar) }}</strong>
      <span class="muted"> · {{ fromNow(to, campaign) }}</span>
    </p>
    <UiNotice v-if="stakes" tone="warning">{{ lossWarning(stakes) }}</UiNotice>
  </div>
</template>
