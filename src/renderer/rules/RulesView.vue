<script setup lang="ts">
import UiTabbedView from '@renderer/ui/UiTabbedView.vue'
import { rulesTab, TABS } from './tabs'
</script>

<template>
  <UiTabbedView v-model="rulesTab" title="Rules" :tabs="TABS" />
</template>
