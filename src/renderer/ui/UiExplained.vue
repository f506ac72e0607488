<script setup lang="ts">
import UiTerm from './UiTerm.vue'
import { withTerms } from './glossary'

defineProps<{
  /** Its rule terms explain themselves on hover or focus. */
  text: string
}>()
</script>

<template>
  <template v-for="({ text: piece, term }, index) in withTerms(text)" :key="index">
    <UiTerm v-if="term" :term>{{ piece }}</UiTerm>
    <template v-else>{{ piece }}</template>
  </template>
</template>
