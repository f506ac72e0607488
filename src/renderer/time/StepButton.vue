<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import { keysOf, runCommand } from '@renderer/stores/commands'
import UiButton from '@renderer/ui/UiButton.vue'
import { formatMoment } from '@shared/calendar/time-text'
import type { Moment } from '@shared/campaign/fields'
import { type CommandId, COMMANDS } from '@shared/commands'
import { TooltipContent, TooltipPortal, TooltipRoot, TooltipTrigger } from 'reka-ui'
import type { Component } from 'vue'

defineProps<{
  command: CommandId
  /** Where it would take now. Without it, the button is disabled. */
  to: Moment | undefined
  icon?: Component
  about?: string
}>()
const campaign = useCampaign()
</script>

<template>
  <TooltipRoot>
    <TooltipTrigger as-child>
      <UiButton
        :icon
        :disabled="to === undefined"
        :aria-keyshortcuts="keysOf(command)"
        @click="runCommand(command)"
      >
        <slot />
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
      </TooltipContent>
    </TooltipPortal>
  </TooltipRoot>
</template>
