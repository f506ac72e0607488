<script setup lang="ts">
import { Eye } from '@lucide/vue'
import { useCampaign } from '@renderer/stores/campaign'
import { keysOf, runCommand } from '@renderer/stores/commands'
import UiButton from '@renderer/ui/UiButton.vue'
import { formatMoment } from '@shared/calendar/time-text'
import type { Moment } from '@shared/campaign/fields'
import StepButton from './StepButton.vue'
import { fromNow } from './wording'

defineProps<{ moment: Moment }>()
const campaign = useCampaign()
</script>

<template>
  <div class="row wrap" role="group" aria-label="Looking at another moment">
    <p class="looking row">
      <Eye />
      <span>
        Looking at <strong>{{ formatMoment(moment, campaign.calendar) }}</strong> ·
        {{ fromNow(moment, campaign) }}
      </span>
    </p>
    <UiButton look="primary" :title="`Key ${keysOf('look-now')}`" @click="runCommand('look-now')">
      Back to now
    </UiButton>
    <StepButton command="look-keep" :to="moment">Make this now</StepButton>
  </div>
</template>

<style scoped>
.looking {
  flex: 1 1 200px;
  max-width: 440px;
  min-height: var(--control);
  padding: 0 10px;
  border: 1px dashed var(--warning);
  border-radius: var(--radius);
  background: var(--warning-soft);
  color: var(--warning);
  line-height: 1.1;
}
</style>
