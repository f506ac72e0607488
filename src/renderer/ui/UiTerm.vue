<script setup lang="ts">
import { TooltipContent, TooltipPortal, TooltipRoot, TooltipTrigger } from 'reka-ui'
import { GLOSSARY, type Term } from './glossary'
import { useTermStops } from './term-stops'

defineProps<{
  term: Term
  /** Keeps it out of the tab order, where a field beside it takes the focus. */
  skipped?: boolean
}>()
const open = defineModel<boolean>('open')
useTermStops()
</script>

<template>
  <TooltipRoot v-model:open="open">
    <TooltipTrigger as="span" class="term" :data-term="term" :tabindex="skipped ? undefined : 0">
      <slot>{{ term }}</slot>
    </TooltipTrigger>
    <TooltipPortal to="#tooltips" defer>
      <TooltipContent class="tooltip floating small" :side-offset="4" :collision-padding="8">
        {{ GLOSSARY[term] }}
      </TooltipContent>
    </TooltipPortal>
  </TooltipRoot>
</template>

<style>
.term {
  border-radius: 2px;
  text-decoration: underline dotted var(--line-strong);
  text-underline-offset: 3px;
}

.term,
.term label {
  cursor: help;
}

.tooltip.floating {
  z-index: 90;
  max-width: 280px;
  padding: 6px 10px;
  background: var(--raised);
  pointer-events: none;
}
</style>
