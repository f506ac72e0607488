<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import { keysOf, runCommand } from '@renderer/stores/commands'
import UiButton from '@renderer/ui/UiButton.vue'
import { formatMoment } from '@shared/calendar/time-text'
import type { Moment } from '@shared/campaign/fields'
import { type CommandId, COMMANDS } from '@shared/commands'
import { sizeOf } from '@shared/scheduler/announcement'
import { TooltipContent, TooltipPortal, TooltipRoot, TooltipTrigger } from 'reka-ui'
import type { Component } from 'vue'
import { useStakes } from './stakes'
import { lossWarning } from './wording'

const { to } = defineProps<{
  command: CommandId
  /** Where it would take now. Without it, the button is disabled. */
  to: Moment | undefined
  icon?: Component
  about?: string
}>()
const campaign = useCampaign()
const stakes = useStakes(() => to)
</script>

<template>
  <TooltipRoot>
    <TooltipTrigger as-child>
      <UiButton
        class="step"
        :icon
        :disabled="to === undefined"
        :aria-keyshortcuts="keysOf(command)"
        @click="runCommand(command)"
      >
        <slot />
        <template v-if="stakes">
          <span class="badge" aria-hidden="true">{{
            sizeOf(stakes) > 9 ? '9+' : sizeOf(stakes)
          }}</span>
          <span class="visually-hidden">{{ lossWarning(stakes) }}</span>
        </template>
      </UiButton>
    </TooltipTrigger>
    <TooltipPortal to="#tooltips" defer>
      <TooltipContent
        v-if="to !== undefined"
        class="tooltip floating small stack tight"
        :side-offset="8"
        :collision-padding="8"
      >
        <p class="row">
          <strong class="grow">{{ COMMANDS[command].label }}</strong>
          <kbd>{{ keysOf(command) }}</kbd>
        </p>
        <p class="muted">To {{ formatMoment(to, campaign.calendar) }}</p>
        <p v-if="about">{{ about }}</p>
        <p v-if="stakes" class="loss">{{ lossWarning(stakes) }}</p>
      </TooltipContent>
    </TooltipPortal>
  </TooltipRoot>
</template>

<style scoped>
.step {
  position: relative;
}

.badge {
  position: absolute;
  top: -6px;
  right: -3px;
  min-width: 15px;
  padding: 0 3px;
  border-radius: 8px;
  border: 1px solid var(--warning);
  background: var(--warning-soft);
  color: var(--warning);
  font-size: var(--text-tiny);
  font-weight: 700;
  line-height: 13px;
}

.loss {
  color: var(--warning);
}
</style>
